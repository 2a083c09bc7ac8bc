import { entryMatcher, facetsOf, type CatalogEntry } from '@/lib/domain/catalog-entry';
import {
  PRODUCTS_PER_PAGE,
  writeFilter,
  type CatalogFilter,
  type Facets,
} from '@/lib/domain/catalog-filter';
import type { ProductCard } from '@/lib/domain/listing';
import type { Page } from '@/lib/domain/paging';
import { read } from './db/transaction';
import { toCards } from './product-cards';
import { readListingPage, sortedEntries } from './search-index';

/** Straight from the database's index, so that the first cards need not wait for the search index. */
function listNewest(page: number): Promise<Page<ProductCard>> {
  return read(async (tables) => {
    const listings = await tables.page('listings', 'shelvedAt', null, page, PRODUCTS_PER_PAGE);
    return { ...listings, items: await toCards(tables, listings.items) };
  });
}

export async function searchProducts(
  filter: CatalogFilter,
  page: number,
): Promise<Page<ProductCard>> {
  if (Object.keys(writeFilter(filter)).length === 0) return listNewest(page);

  const matches = (await sortedEntries(filter.sortBy)).filter(entryMatcher(filter));
  return readCardPage(matches, page);
}

export function readCardPage(matches: CatalogEntry[], page: number): Promise<Page<ProductCard>> {
  return read(async (tables) => {
    const listings = await readListingPage(tables, matches, page, PRODUCTS_PER_PAGE);
    return { ...listings, items: await toCards(tables, listings.items) };
  });
}

const knownFacets = new WeakMap<CatalogEntry[], Facets>();

export async function listFacets(): Promise<Facets> {
  const entries = await sortedEntries('newest');
  const facets = knownFacets.get(entries) ?? facetsOf(entries);
  knownFacets.set(entries, facets);
  return facets;
}
