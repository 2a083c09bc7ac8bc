import { IS_HOSTED } from '@/lib/build-settings';
import { defineTexts } from '../dictionary';

export const cookieTexts = defineTexts('cookies', {
  title: 'Cookies and storage',
  lead: IS_HOSTED
    ? 'We use cookies for your sign-in and cart, and keep your choices in this browser. Anything more is up to you.'
    : 'We keep what the shop needs in this browser. Anything more is your choice, and none of it leaves your device.',
  acceptAll: 'Accept All',
  rejectAll: 'Reject All',
  customize: 'Customize',
  save: 'Save Preferences',
  categories: {
    necessary: { label: 'Necessary', hint: 'Age check, sign-in, cart and orders. Always on.' },
    preferences: { label: 'Preferences', hint: 'Remembers the products you looked at recently.' },
    analytics: {
      label: 'Analytics',
      hint: 'Counts search terms for the administrator, with no link to you.',
    },
    marketing: { label: 'Marketing', hint: 'Nothing uses this. There are no adverts or trackers.' },
  },
});
