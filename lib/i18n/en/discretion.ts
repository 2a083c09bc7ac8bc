import { IS_HOSTED } from '@/lib/build-settings';
import { BRAND } from '@/lib/settings';
import { defineTexts } from '../dictionary';

export const discretionTexts = defineTexts('discretion', {
  title: 'Discretion',
  lead: 'For this browser, with or without an account.',
  panelTitle: 'On a shared device',
  discreet: {
    label: 'Discreet mode',
    hint: 'A neutral tab name and icon, blurred pictures, and no search text in addresses.',
  },
  pin: {
    title: 'Privacy screen',
    text: 'A PIN covers the screen when you leave the tab, after two idle minutes and after a reload. It is a privacy screen, not encryption.',
    hint: '4 to 8 digits.',
    confirm: 'Repeat the digits',
    set: 'Set a PIN',
    remove: 'Remove PIN',
    isSet: 'The privacy screen is on.',
  },
  cover: {
    title: 'Privacy screen',
    pin: 'PIN',
    unlock: 'Unlock',
    forgot: 'Forgot the PIN',
    forgotEffect:
      'This removes the PIN, signs everyone out and empties the guest cart. The browser history stays.',
  },
  exit: {
    title: 'Quick exit',
    text: 'The door in the header, or Shift three times, blanks the page, signs you out and opens a weather site. It cannot clear your browser history.',
  },
  appearance: {
    title: 'Language and theme',
    language: 'Language',
    theme: 'Theme',
    themes: { system: 'As the device', light: 'Light', dark: 'Dark' },
  },
  browser: {
    title: 'This browser',
    lead: `What ${BRAND} may keep here.`,
    erase: 'Erase everything',
    eraseEffect: IS_HOSTED
      ? `Signs this browser out, and erases its choices and its guest cart. Your account stays, and so does the browser's history.`
      : `Erases everything that ${BRAND} holds in this browser: all accounts, listings, orders, messages and choices. It cannot be undone, and it does not clear the browser's history.`,
  },
});
