import type { IDBPDatabase } from 'idb';
import type { CatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import type { Sort } from '@/lib/domain/catalog/catalog-filter';
import type { Listing } from '@/lib/domain/catalog/listing';
import type { RowReads } from '../store';
import type { Transaction } from './idb';
import type { Tallies } from './tallies';

/** What the named reads of one transaction work with. */
export interface Scope {
  db: IDBPDatabase;
  tx: Transaction;
  rows: RowReads;
  tallies: Tallies;
  /** The search index, as an earlier attempt at this transaction loaded it. */
  loaded: Partial<Record<Sort, CatalogEntry[]>>;
  /** Set by a search, whose index has every listing's views at hand. */
  views?: ReadonlyMap<string, number>;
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
