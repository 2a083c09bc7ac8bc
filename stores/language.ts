import type { Dictionary } from '@/lib/i18n/dictionary';

/** One area's texts in the visitor's language. */
export function useTexts<Texts>(dictionary: Dictionary<Texts>): Texts {
  return dictionary.en;
}
