import * as v from 'valibot';
import { LIMITS } from '../limits';
import { oneOf } from '../one-of';
import { visibleText } from '../text';
import { countField, queryField } from '../validation';
import { CATEGORIES, CONDITIONS, type Category, type Condition } from './listing';

export const SORTS = ['newest', 'price-asc', 'price-desc', 'most-viewed'] as const;

export type Sort = (typeof SORTS)[number];

/** The field names are also the marketplace's query parameters. */
export interface CatalogFilter {
  searchQuery: string;
  category: Category | null;
  condition: Condition | null;
  /** Whole kronor. */
  minPrice: number | null;
  maxPrice: number | null;
  city: string;
  brand: string;
  size: string;
  hideSold: boolean;
  sortBy: Sort;
}

/** The filters whose choices come from the listings themselves. */
export const FACETS = ['city', 'brand', 'size'] as const;

export type Facets = Record<(typeof FACETS)[number], string[]>;

export const NO_FILTER: CatalogFilter = {
  searchQuery: '',
  category: null,
  condition: null,
  minPrice: null,
  maxPrice: null,
  city: '',
  brand: '',
  size: '',
  hideSold: false,
  sortBy: 'newest',
};

export const PRODUCTS_PER_PAGE = 24;

/** Whole kronor as people type them: `1500`, `1 500 kr`, `1500:-`. */
function parseWholeKronor(text: string): number | null {
  const digits = /^(\d{1,9})(?:[.,]00?)?(?:kr\.?|sek|:-)?$/i.exec(
    visibleText(text).replace(/\s/g, ''),
  )?.[1];
  return digits === undefined ? null : Number(digits);
}

export type PriceRange = Pick<CatalogFilter, 'minPrice' | 'maxPrice'>;
export type PriceRangeProblem = 'not-whole' | 'reversed';

export function parsePriceRange(min: string, max: string): PriceRange | PriceRangeProblem {
  const range = { minPrice: parseWholeKronor(min), maxPrice: parseWholeKronor(max) };
  if ((min.trim() && range.minPrice === null) || (max.trim() && range.maxPrice === null)) {
    return 'not-whole';
  }
  return isReversed(range) ? 'reversed' : range;
}

export function isReversed({ minPrice, maxPrice }: PriceRange): boolean {
  return minPrice !== null && maxPrice !== null && minPrice > maxPrice;
}

/** Whatever makes no sense is left out, so that any address gives a working page. */
export function readFilter(params: URLSearchParams): CatalogFilter {
  const text = (name: string): string => (params.get(name) ?? '').slice(0, LIMITS.shortText);
  return {
    searchQuery: text('searchQuery'),
    city: text('city'),
    brand: text('brand'),
    size: text('size'),
    hideSold: params.get('hideSold') === 'true',
    category: oneOf(CATEGORIES, params.get('category')),
    condition: oneOf(CONDITIONS, params.get('condition')),
    minPrice: parseWholeKronor(params.get('minPrice') ?? ''),
    maxPrice: parseWholeKronor(params.get('maxPrice') ?? ''),
    sortBy: oneOf(SORTS, params.get('sortBy')) ?? NO_FILTER.sortBy,
  };
}

/** The fields that differ from their defaults, as query parameters. */
export function writeFilter(filter: CatalogFilter): Record<string, string> {
  const fields = Object.keys(NO_FILTER) as (keyof CatalogFilter)[];
  const changed = fields.filter((field) => filter[field] !== NO_FILTER[field]);
  return Object.fromEntries(changed.map((field) => [field, String(filter[field])]));
}

export function countActiveFilters(filter: CatalogFilter): number {
  return Object.keys(writeFilter({ ...filter, sortBy: NO_FILTER.sortBy })).length;
}

const priceBound = v.nullable(countField(0, 999_999_999));

/** A filter from a client. What it leaves out has its default. */
export const filterSchema = v.strictObject({
  searchQuery: v.optional(queryField, NO_FILTER.searchQuery),
  category: v.optional(v.nullable(v.picklist(CATEGORIES)), NO_FILTER.category),
  condition: v.optional(v.nullable(v.picklist(CONDITIONS)), NO_FILTER.condition),
  minPrice: v.optional(priceBound, NO_FILTER.minPrice),
  maxPrice: v.optional(priceBound, NO_FILTER.maxPrice),
  city: v.optional(queryField, NO_FILTER.city),
  brand: v.optional(queryField, NO_FILTER.brand),
  size: v.optional(queryField, NO_FILTER.size),
  hideSold: v.optional(v.boolean(), NO_FILTER.hideSold),
  sortBy: v.optional(v.picklist(SORTS), NO_FILTER.sortBy),
});
