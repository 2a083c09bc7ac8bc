import { IS_HOSTED } from '@/lib/build-settings';
import { categoryLabels, settingOf } from '@/lib/domain/catalog/categories';
import { BRAND } from '@/lib/settings';
import { defineTexts } from '../dictionary';
import { counted, formatCount } from '../format';

export const commonTexts = defineTexts('common', {
  documentTitle: (page: string) => `${page} · ${BRAND}`,
  loading: 'Loading...',
  tryAgain: 'Try again',
  reload: 'Reload',
  close: 'Close',
  cancel: 'Cancel',
  optional: 'optional',
  showPassword: 'Show password',
  hidePassword: 'Hide password',
  languages: { en: 'English', sv: 'Svenska' },
  offline: 'That did not work. Check your connection.',
  untitled: 'Untitled',
  noPicture: 'No picture',
  deletedAccount: 'Deleted account',
  away: IS_HOSTED
    ? 'The shop cannot be reached. What you type is kept, for you to send when it is back.'
    : 'There is no connection. A page that has to be fetched opens when it is back.',
  nothingYet: {
    title: 'The shelves are being filled',
    text: 'New listings appear here first. Yours could lead the way.',
    action: 'List something',
  },
  paging: {
    label: 'Pages',
    previous: 'Previous',
    next: 'Next',
    position: (page: number, pages: number) => `Page ${formatCount(page)} of ${formatCount(pages)}`,
  },
  rating: {
    none: 'No reviews yet',
    outOfFive: (average: string) => `Rated ${average} out of 5`,
    reviews: (count: number) => counted(count, 'review', 'reviews'),
  },
  categories: categoryLabels('en'),
  categoryName: (key: string) => settingOf(key)?.en ?? 'Other',
  sellerTypes: { private: 'Private seller', business: 'Business' },
  conditions: { new: 'New', 'like-new': 'Like New', 'used-good': 'Good', 'used-fair': 'Fair' },
});
