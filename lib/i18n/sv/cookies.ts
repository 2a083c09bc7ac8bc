import { IS_HOSTED } from '@/lib/build-settings';
import type { cookieTexts } from '../en/cookies';

export const cookies: typeof cookieTexts.en = {
  title: 'Kakor och lagring',
  lead: IS_HOSTED
    ? 'Vi använder kakor för din inloggning och varukorg och sparar dina val i webbläsaren. Allt därutöver väljer du själv.'
    : 'Vi sparar det butiken behöver i den här webbläsaren. Allt därutöver väljer du själv, och inget av det lämnar din enhet.',
  acceptAll: 'Tillåt alla',
  rejectAll: 'Neka alla',
  customize: 'Anpassa',
  save: 'Spara mina val',
  categories: {
    necessary: {
      label: 'Nödvändiga',
      hint: 'Ålderskontroll, inloggning, varukorg och beställningar. Alltid på.',
    },
    preferences: {
      label: 'Preferenser',
      hint: 'Kommer ihåg produkterna du nyligen har tittat på.',
    },
    analytics: {
      label: 'Statistik',
      hint: 'Räknar sökord åt administratören, utan koppling till dig.',
    },
    marketing: {
      label: 'Marknadsföring',
      hint: 'Används inte. Här finns varken reklam eller spårning.',
    },
  },
};
