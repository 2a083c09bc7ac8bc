import type { Listing } from '../catalog/listing';
import { fold } from '../catalog/search';
import { sampleInSwedish } from '../sample-texts';
import { takeSizes, typedWords } from './query';
import { searchableLine } from './searchable-line';
import { sizeTokens } from './sizes';

/** The lines of a search text, so that ranking can tell where a word stands. */
export const LINES = ['title', 'facts', 'description'] as const;

export type Line = (typeof LINES)[number];

/** Comes before the seller's names, which a search within one shop leaves out. */
export const SELLER_MARK = '\t';

function lineOf(...texts: string[]): string {
  const twins = texts.flatMap((text) => sampleInSwedish(text) ?? []);
  return searchableLine([...texts, ...twins].join(' '));
}

/** All that a listing is found by, folded. */
export function searchTextOf(listing: Listing): string {
  const { title, brand, colour, material, size, location, description, sellerName } = listing;
  const lines = [
    lineOf(title),
    lineOf(brand, colour, material, size, location),
    lineOf(description),
  ];
  return lines.join('\n') + SELLER_MARK + searchableLine(sellerName);
}

export function withoutSeller(searchText: string): string {
  return searchText.slice(0, searchText.lastIndexOf(SELLER_MARK));
}

/** What only its seller searches in, folded. */
export function codesOf({ sku }: Listing): string {
  return fold(sku);
}

const NAMED_SIZE = /\b(?:storlek|strl|stl|size)\W{0,3}\S{1,20}(?: [a-h]\b)?/gi;

/** With a space on each side of each. A seller who leaves the size field empty may say it in the text. */
export function sizeTextOf({ size, title, description }: Listing): string {
  const sizes = size
    ? sizeTokens(size)
    : takeSizes(typedWords([title, ...(description.match(NAMED_SIZE) ?? [])].join(' '))).sizes;
  return sizes.length > 0 ? ` ${sizes.join(' ')} ` : '';
}

/** The words that a misspelt one may be corrected to. */
export function vocabularyOf(searchText: string): Set<string> {
  return new Set(searchText.match(/(?<![\p{L}\d])[a-zåäö]{3,40}(?![\p{L}\d])/gu));
}
