import type { Category } from '../catalog/categories';
import type { ListingBrief, ProductCard } from '../catalog/listing';
import { fold } from '../catalog/search';
import type { Language } from '../discretion/preferences';
import { pick } from '../pick';
import { sampleInSwedish } from '../sample-texts';
import type { Query } from './query';
import { isPlainSize } from './sizes';
import { FILLERS } from './word-forms';

export interface Suggestions {
  phrases: string[];
  categories: Category[];
  products: Pick<ProductCard, 'id' | 'title' | 'price' | 'image'>[];
}

const MOST_PHRASES = 4;
const MOST_PRODUCTS = 3;

function wordsIn(listing: ListingBrief, isSwedish: boolean): Set<string> {
  const { title, brand, material, colour, location } = listing;
  const texts = [title, brand, material, colour, location];
  const shown = texts.map((text) => (isSwedish && sampleInSwedish(text)) || text);
  return new Set(
    shown
      .join(' ')
      .toLowerCase()
      .match(/\p{L}[\p{L}-]+\p{L}/gu),
  );
}

/** Ways to finish the last word, taken from what the text already finds, so that each has hits. */
function completionsOf(text: string, matches: ListingBrief[], isSwedish: boolean): string[] {
  const typed = text
    .trim()
    .toLowerCase()
    .split(/[\s,;]+/);
  const begun = fold(typed.pop() ?? '');
  if (isPlainSize(begun, typed.at(-1))) return [];
  const counts = new Map<string, number>();
  for (const word of matches.flatMap((listing) => [...wordsIn(listing, isSwedish)])) {
    if (fold(word).includes(begun) && !FILLERS.has(word) && !typed.includes(word))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const startsSo = (word: string): number => Number(fold(word).startsWith(begun));
  return [...counts]
    .filter(([word]) => startsSo(word) || begun.length >= 3)
    .sort(([a, ofA], [b, ofB]) => startsSo(b) - startsSo(a) || ofB - ofA || a.length - b.length)
    .slice(0, MOST_PHRASES)
    .map(([word]) => [...typed.filter((part) => !word.split('-').includes(part)), word].join(' '));
}

/** `matches` are the best ones of the query, which was read from `text`. */
export function suggestionsFrom(
  text: string,
  { terms }: Query,
  matches: ListingBrief[],
  language: Language,
): Suggestions {
  return {
    phrases: completionsOf(text, matches, language === 'sv'),
    categories: terms.length === 1 ? terms.flatMap(({ categories }) => categories) : [],
    products: matches
      .slice(0, MOST_PRODUCTS)
      .map((match) => ({ ...pick(match, 'id', 'title', 'price'), image: match.images[0] ?? null })),
  };
}
