import { IS_HOSTED } from '@/lib/build-settings';
import { categoryLabels, settingOf } from '@/lib/domain/catalog/categories';
import { BRAND } from '@/lib/settings';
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
  nothingYet: {
    title: 'Hyllorna håller på att fyllas',
    text: 'Nya annonser visas här först. Din kan ligga överst.',
    action: 'Lägg upp en annons',
  },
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
  categories: categoryLabels('sv'),
  categoryName: (key) => settingOf(key)?.sv ?? 'Övrigt',
  sellerTypes: { private: 'Privatperson', business: 'Företag' },
  conditions: { new: 'Ny', 'like-new': 'Som ny', 'used-good': 'Bra skick', 'used-fair': 'Använd' },
};
