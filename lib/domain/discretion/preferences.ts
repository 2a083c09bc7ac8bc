export const LANGUAGES = ['en', 'sv'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

/** Choices for this browser, whoever is signed in. */
export interface Preferences {
  language: (typeof LANGUAGES)[number];
  theme: (typeof THEMES)[number];
  isDiscreet: boolean;
  /** Empty when there is no privacy screen. */
  pinHash: string;
}

export const DEFAULT_PREFERENCES: Preferences = {
  language: 'en',
  theme: 'system',
  isDiscreet: false,
  pinHash: '',
};
