import type { CatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import type { Sort } from '@/lib/domain/catalog/catalog-filter';
import type { Listing } from '@/lib/domain/catalog/listing';
import { paginate, withItems, type Page } from '@/lib/domain/paging';
import type { RowReads } from '../store';
import type { Transaction } from './idb';
import type { Tallies } from './tallies';

/** What the named reads of one transaction work with. */
export interface Scope {
  tx: Transaction;
  rows: RowReads;
  tallies: Tallies;
  /** Every listing's entry in the search index. */
  entries: (sort: Sort) => CatalogEntry[];
  /** Starts loading the search index, once this transaction is over. */
  warmUp: () => void;
}

/** One page of the matching entries, as rows. */
export function pageOfEntries(
  { rows }: Scope,
  matches: CatalogEntry[],
  page: number,
  size?: number,
): Promise<Page<Listing>> {
  return withItems(paginate(matches, page, size), (shown) =>
    rows.getMany(
      'listings',
      shown.map(({ id }) => id),
    ),
  );
}

export async function findReportedListings({ rows }: Scope): Promise<Listing[]> {
  const open = await rows.find('reports', 'status', ['open']);
  return rows.getMany('listings', [...new Set(open.map(({ targetId }) => targetId))]);
}

/** A transaction cannot wait for anything but the tables, so it is run again after `prepare`. */
export class NotReady extends Error {
  constructor(readonly prepare: () => Promise<void>) {
    super();
  }
}
