import { DEFAULT_LANGUAGE } from '@/lib/settings';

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

/** What the exported HTML is drawn with, which is English whatever the shop's default language. */
export const DEFAULT_PREFERENCES: Preferences = {
  language: 'en',
  theme: 'system',
  isDiscreet: false,
  pinHash: '',
};

/** Matches a browser's languages, joined by commas, when Swedish comes before any English. */
export const PREFERS_SWEDISH = /^((?!en\b)[^,]*,)*sv\b/i;

/** The visitor's choice, and before there is one their browser's. */
export function languageFor(chosen: unknown, ofBrowser: readonly string[]): Language {
  if (chosen === 'en' || chosen === 'sv') return chosen;
  return PREFERS_SWEDISH.test(ofBrowser.join()) ? 'sv' : DEFAULT_LANGUAGE;
}
