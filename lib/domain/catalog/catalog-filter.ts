import { LIMITS } from '../limits';
import { oneOf } from '../one-of';
import { visibleText } from '../text';
import { CATEGORY_KEYS, type Category } from './categories';
import { CONDITIONS, type Condition } from './listing';

export const SORTS = ['newest', 'best-match', 'price-asc', 'price-desc', 'most-viewed'] as const;

export type Sort = (typeof SORTS)[number];

/** The filters that take several values, of which a listing must have one. */
export const FACETS = ['category', 'condition', 'size', 'brand', 'colour', 'city'] as const;

export type Facet = (typeof FACETS)[number];

/** The field names are also the marketplace's query parameters, and a facet's may be repeated. */
export interface CatalogFilter {
  searchQuery: string;
  category: Category[];
  condition: Condition[];
  /** Whole kronor. */
  minPrice: number | null;
  maxPrice: number | null;
  city: string[];
  brand: string[];
  size: string[];
  colour: string[];
  hideSold: boolean;
  sortBy: Sort;
}

export const NO_FACETS: Pick<CatalogFilter, Facet> = {
  category: [],
  condition: [],
  size: [],
  brand: [],
  colour: [],
  city: [],
};

export const NO_FILTER: CatalogFilter = {
  searchQuery: '',
  ...NO_FACETS,
  minPrice: null,
  maxPrice: null,
  hideSold: false,
  sortBy: 'newest',
};

/** Values that differ only in case are the same. */
export function facetKey(value: string): string {
  return value.toLowerCase();
}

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
  function values(facet: Facet): string[] {
    const given = params.getAll(facet).map((value) => value.slice(0, LIMITS.shortText));
    const distinct = new Map(given.filter(Boolean).map((value) => [facetKey(value), value]));
    return [...distinct.values()].slice(0, LIMITS.facetValues);
  }
  return {
    searchQuery: (params.get('searchQuery') ?? '').slice(0, LIMITS.shortText),
    category: values('category').flatMap((value) => oneOf(CATEGORY_KEYS, value) ?? []),
    condition: values('condition').flatMap((value) => oneOf(CONDITIONS, value) ?? []),
    size: values('size'),
    brand: values('brand'),
    colour: values('colour'),
    city: values('city'),
    minPrice: parseWholeKronor(params.get('minPrice') ?? ''),
    maxPrice: parseWholeKronor(params.get('maxPrice') ?? ''),
    hideSold: params.get('hideSold') === 'true',
    sortBy: oneOf(SORTS, params.get('sortBy')) ?? NO_FILTER.sortBy,
  };
}

/** The fields that differ from their defaults, as query parameters. */
export function writeFilter(filter: CatalogFilter): URLSearchParams {
  const fields = Object.keys(NO_FILTER) as (keyof CatalogFilter)[];
  const changed = fields.filter((field) => filter[field] !== NO_FILTER[field]);
  return new URLSearchParams(
    changed.flatMap((field) => [filter[field]].flat().map((value) => [field, String(value)])),
  );
}

/** Everything, newest first: the one list that needs no search. */
export function isUnfiltered(filter: CatalogFilter): boolean {
  return writeFilter(filter).size === 0;
}

/** What a visitor can take off with one press. The two prices go together. */
export const NARROWINGS = [...FACETS, 'price', 'hideSold'] as const;

export type Narrowing = (typeof NARROWINGS)[number];

export function narrowingsOf(filter: Omit<CatalogFilter, 'searchQuery'>): Narrowing[] {
  return NARROWINGS.filter((name) => {
    if (name === 'price') return filter.minPrice !== null || filter.maxPrice !== null;
    return name === 'hideSold' ? filter.hideSold : filter[name].length > 0;
  });
}

export function withoutNarrowing(filter: CatalogFilter, name: Narrowing): CatalogFilter {
  return name === 'price'
    ? { ...filter, minPrice: null, maxPrice: null }
    : { ...filter, [name]: NO_FILTER[name] };
}
