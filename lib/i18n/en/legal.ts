import { defineTexts } from '../dictionary';

export const legalTexts = defineTexts('legal', {
  template:
    'This text is a template. Whoever operates this site must have it reviewed before relying on it.',
  version: (version: string) => `Version ${version}`,
  seeAlso: 'See also',
  links: { '/privacy': 'Privacy Policy', '/terms': 'Terms of Service', '/contact': 'Contact Us' },
});
