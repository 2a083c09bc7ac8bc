import { defineTexts } from '../dictionary';

export const consentTexts = defineTexts('consent', {
  applies: 'Please read',
  terms: 'the terms',
  and: 'and',
  privacy: 'how your data is handled',
  acceptsTerms: 'I am 18 or older, and accept the terms',
  consentsToData: 'I consent to the handling of what I buy and sell here',
  consentHint:
    'It can reveal something of your sex life. You withdraw the consent by deleting your account.',
  title: 'Before you go on',
  accept: 'Accept',
});
