export const LANGUAGES = ['en', 'sv'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Choices for this browser, whoever is signed in. */
export interface Preferences {
  language: Language;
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
