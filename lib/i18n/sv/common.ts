import { SWEDISH_CATEGORIES } from '@/lib/domain/catalog/category-labels';
import { BRAND, IS_HOSTED } from '@/lib/settings';
import type { commonTexts } from '../en/common';
import { counted, formatCount } from '../format';

export const common: typeof commonTexts.en = {
  documentTitle: (page) => `${page} · ${BRAND}`,
  loading: 'Laddar...',
  tryAgain: 'Försök igen',
  reload: 'Ladda om',
  close: 'Stäng',
  cancel: 'Avbryt',
  optional: 'valfritt',
  showPassword: 'Visa lösenordet',
  hidePassword: 'Dölj lösenordet',
  languages: { en: 'English', sv: 'Svenska' },
  offline: 'Det gick inte. Kontrollera anslutningen.',
  untitled: 'Utan rubrik',
  noPicture: 'Ingen bild',
  deletedAccount: 'Raderat konto',
  away: IS_HOSTED
    ? 'Butiken går inte att nå. Det du skriver finns kvar, så att du kan skicka det när den är tillbaka.'
    : 'Det finns ingen anslutning. En sida som måste hämtas öppnas när den är tillbaka.',
  paging: {
    label: 'Sidor',
    previous: 'Föregående',
    next: 'Nästa',
    position: (page, pages) => `Sida ${formatCount(page)} av ${formatCount(pages)}`,
  },
  rating: {
    none: 'Inga omdömen ännu',
    outOfFive: (average) => `Betyg ${average} av 5`,
    reviews: (count) => counted(count, 'omdöme', 'omdömen'),
  },
  categories: SWEDISH_CATEGORIES,
  sellerTypes: { private: 'Privatperson', business: 'Företag' },
  conditions: { new: 'Ny', 'like-new': 'Som ny', 'used-good': 'Bra', 'used-fair': 'Använd' },
};
