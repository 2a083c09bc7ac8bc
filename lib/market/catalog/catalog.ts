import { entryMatcher, facetsOf, type CatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import {
  PRODUCTS_PER_PAGE,
  writeFilter,
  type CatalogFilter,
  type Facets,
} from '@/lib/domain/catalog/catalog-filter';
import type { ProductCard } from '@/lib/domain/catalog/listing';
import { paginate, type Page } from '@/lib/domain/paging';
import { hasIndex, readListingPage, sortedEntries } from '@/lib/storage/browser/search-index';
import { read } from '@/lib/storage/browser/transaction';
import { toCards } from './product-cards';

/** The first cards need not wait for the search index, nor for a count, which is as slow. */
function peekAtNewest(): Promise<Page<ProductCard>> {
  return read(async (tables) => {
    const newest = await tables.last('listings', 'shelvedAt', null, {
      limit: PRODUCTS_PER_PAGE + 1,
    });
    const first = paginate(newest, 1, PRODUCTS_PER_PAGE);
    const items = await toCards(tables, first.items);
    return { ...first, items, ...(first.pageCount > 1 && { isPartial: true, pageCount: 1 }) };
  });
}

/** Loads the search index, after which no page is partial. */
export async function prepareSearch(): Promise<void> {
  await sortedEntries('newest');
}

export async function searchProducts(
  filter: CatalogFilter,
  page: number,
): Promise<Page<ProductCard>> {
  const isFrontPage = page === 1 && Object.keys(writeFilter(filter)).length === 0;
  if (isFrontPage && !hasIndex()) return peekAtNewest();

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
