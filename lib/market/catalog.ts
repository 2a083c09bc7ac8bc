import { entryMatcher } from '@/lib/domain/catalog-entry';
import { PRODUCTS_PER_PAGE, writeFilter, type CatalogFilter } from '@/lib/domain/catalog-filter';
import type { ProductCard } from '@/lib/domain/listing';
import { locatePage, paginate, type Page } from '@/lib/domain/paging';
import { read } from './db/transaction';
import { toCards } from './product-cards';
import { sortedEntries } from './search-index';

/** Straight from the database's index, so that the first cards need not wait for the search index. */
function listNewest(page: number): Promise<Page<ProductCard>> {
  return read(async (tables) => {
    const total = await tables.count('listings', 'shelvedAt');
    const { start, ...position } = locatePage(total, page, PRODUCTS_PER_PAGE);
    const slice = { skip: start, limit: PRODUCTS_PER_PAGE };
    const listings = await tables.last('listings', 'shelvedAt', null, slice);
    return { ...position, items: await toCards(tables, listings) };
  });
}

export async function searchProducts(
  filter: CatalogFilter,
  page: number,
): Promise<Page<ProductCard>> {
  if (Object.keys(writeFilter(filter)).length === 0) return listNewest(page);

  const matches = (await sortedEntries(filter.sortBy)).filter(entryMatcher(filter));
  const { items, ...position } = paginate(matches, page, PRODUCTS_PER_PAGE);
  return read(async (tables) => {
    const rows = await Promise.all(items.map(({ id }) => tables.get('listings', id)));
    const listings = rows.filter((row) => row !== undefined);
    return { ...position, items: await toCards(tables, listings) };
  });
}
