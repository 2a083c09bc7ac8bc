import type { legalTexts } from '../en/legal';

export const legal: typeof legalTexts.en = {
  template:
    'Den här texten är en mall. Den som driver webbplatsen måste låta granska den innan den används.',
  version: (version) => `Version ${version}`,
  seeAlso: 'Se även',
  links: {
    '/privacy': 'Integritetspolicy',
    '/terms': 'Användarvillkor',
    '/contact': 'Kontakta oss',
  },
};
