import type { consentTexts } from '../en/consent';

export const consent: typeof consentTexts.en = {
  applies: 'Läs gärna',
  terms: 'villkoren',
  and: 'och',
  privacy: 'hur dina uppgifter hanteras',
  acceptsTerms: 'Jag har fyllt 18 år och godkänner villkoren',
  consentsToData: 'Jag samtycker till att uppgifter om det jag köper och säljer här behandlas',
  consentHint:
    'De kan avslöja något om ditt sexualliv. Du tar tillbaka samtycket genom att radera ditt konto.',
  title: 'Innan du går vidare',
  accept: 'Godkänn',
};
