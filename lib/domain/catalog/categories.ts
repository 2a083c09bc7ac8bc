import { CATEGORIES } from '@/lib/settings';
import type { Language } from '../discretion/preferences';
import type { CategorySetting } from '../shop-settings';

/** A key from the settings. A stored one may since have been removed from them. */
export type Category = string;

export const CATEGORY_KEYS: Category[] = CATEGORIES.map(({ key }) => key);

export const FIRST_CATEGORY: Category = CATEGORY_KEYS[0] ?? '';

export function settingOf(category: Category): CategorySetting | undefined {
  return CATEGORIES.find(({ key }) => key === category);
}

export function isHygiene(category: Category): boolean {
  return settingOf(category)?.isHygiene ?? false;
}

/** Those that can be chosen, by key. */
export function categoryLabels(language: Language): Record<Category, string> {
  return Object.fromEntries(CATEGORIES.map((category) => [category.key, category[language]]));
}
