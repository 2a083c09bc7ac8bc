/** Every key that Sammet uses in localStorage and sessionStorage; see docs/data.md. */
export const STORAGE_KEYS = {
  ageVerified: 'ageVerified',
  ageVerificationDate: 'ageVerificationDate',
  cookieConsent: 'cookieConsent',
  cookieConsentDate: 'cookieConsentDate',
  session: 'sammet.session',
  admin: 'sammet.admin',
  preferences: 'sammet.preferences',
  pinAttempts: 'sammet.pinAttempts',
  recent: 'sammet.recent',
  unsent: 'sammet.unsent',
  underAge: 'sammet.underAge',
  hiddenSearch: 'sammet.hiddenSearch',
  viewed: 'sammet.viewed',
  listingsChanged: 'sammet.listingsChanged',
};
