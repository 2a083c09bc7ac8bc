import type { CatalogFilter } from '../catalog/catalog-filter';
import { CATEGORY_KEYS, settingOf, type Category } from '../catalog/categories';
import { fold, wordsOf } from '../catalog/search';
import { bareWord, searchableLine } from './searchable-line';
import { isPlainSize, mayBeSize, SIZE_WORD, sizeTokens, withWholeSizes } from './sizes';
import {
  anywhere,
  compoundsOf,
  FILLERS,
  inflectionsOf,
  type Piece,
  type Reading,
} from './word-forms';

/** One word of a query. A listing has it in any one of these ways. */
export interface Term {
  typed: string;
  /** The first is the word as typed, anywhere in the text. */
  readings: Reading[];
  categories: Category[];
  /** Set when the word may also be a size. */
  size?: string;
}

export interface Query {
  terms: Term[];
  /** If there are any, a listing must be in one of them. */
  sizes: string[];
}

/** What both stores run. */
export interface Search extends Omit<CatalogFilter, 'searchQuery'>, Query {
  /** Set for a search within one shop, where the seller's name tells nothing apart. */
  sellerId: string | null;
}

/** Initials stay together, so that none is taken for a size: `E. L.`, `H & M`. */
const WORD = /(?:\p{L}\. ){2,}|\p{L} & \p{L}(?!\p{L})|\S+/gu;
const BETWEEN_WORDS = /(?<!\d)[,;]|[,;](?!\d)/g;

/** The folded words, without the punctuation around them. */
export function typedWords(text: string): string[] {
  const words = withWholeSizes(fold(text)).replace(BETWEEN_WORDS, ' ').match(WORD) ?? [];
  return words.map(bareWord).filter(Boolean);
}

/** The words of each category's labels, with a space on both sides of each. */
export const CATEGORY_TEXTS = CATEGORY_KEYS.map((category) => {
  const { en = '', sv = '' } = settingOf(category) ?? {};
  return { category, text: searchableLine(`${en} ${sv}`) };
});

/** As typed, and then inflected. */
const waysToWrite = (word: string): Piece[] => [anywhere(word), ...inflectionsOf(word)];

/** From the start of a label's word only, since `läder` is no part of `kläder`. */
function categoriesNamed(word: string): Category[] {
  if (!/^[a-zåäö-]{3,}$/.test(word)) return [];
  const names = waysToWrite(word).flatMap(({ forms }) => forms);
  return CATEGORY_TEXTS.filter(({ text }) =>
    names.some((name) => text.includes(` ${name.trimStart()}`)),
  ).map(({ category }) => category);
}

/** `spets-bh` is also `spetsbh`, and `spets` with `bh`. A colon only adds an ending: `bh:n`. */
function withoutJoints(word: string): Reading[] {
  const parts = word.replace(/:[a-z]{1,4}$/, '').split(/(?<=\p{L})[\p{Pd}/.+&](?=\p{L})/u);
  if (parts[0] === word) return [];
  const joined = waysToWrite(parts.join('')).map((form) => [form]);
  // A single letter is in any text.
  if (parts.length === 1 || parts.some(({ length }) => length === 1)) return joined;
  const last = waysToWrite(parts.pop() ?? '');
  return [...joined, ...last.map((form) => [...parts.map(anywhere), form])];
}

function toTerm(typed: string): Term {
  return {
    typed,
    readings: [
      ...waysToWrite(typed).map((form) => [form]),
      ...compoundsOf(typed),
      ...withoutJoints(typed),
    ],
    categories: categoriesNamed(typed),
    ...(mayBeSize(typed) && { size: sizeTokens(typed)[0] }),
  };
}

/** Splits a text's words into the sizes that it names, and the rest. */
export function takeSizes(words: string[]): { sizes: string[]; rest: string[] } {
  const isSize = words.map((word, index) => isPlainSize(word, words[index - 1]));
  return {
    sizes: words.filter((_, index) => isSize[index]).flatMap(sizeTokens),
    rest: words.filter((_, index) => !isSize[index]),
  };
}

export function parseQuery(text: string): Query {
  const words = typedWords(text);
  // Punctuation alone is looked for as it is, rather than finding everything.
  const { sizes, rest } = takeSizes(words.length > 0 ? words : wordsOf(text));
  const telling = rest.filter((word) => !FILLERS.has(word) && !SIZE_WORD.test(word));
  const wanted = telling.length > 0 || sizes.length > 0 ? telling : rest;
  return { terms: [...new Set(wanted)].map(toTerm), sizes };
}

export function toSearch(
  { searchQuery, ...filter }: CatalogFilter,
  sellerId: string | null = null,
): Search {
  return { ...filter, ...parseQuery(searchQuery), sellerId };
}
