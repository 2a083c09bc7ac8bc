import type { IDBPDatabase } from 'idb';
import { queueOf } from '@/lib/domain/admin/moderation';
import { isPublic, type Listing } from '@/lib/domain/catalog/listing';
import type { Order } from '@/lib/domain/orders/order';
import { isSale, type Parcel } from '@/lib/domain/orders/parcel';
import type { Review } from '@/lib/domain/orders/review';
import { standingOf } from '@/lib/domain/selling/own-listings';
import { isWellFormed } from '../tables/stored-row';
import { TABLE_NAMES, type Row, type Table } from '../tables/tables';
import { DEVICE, storedBatches, TALLIES, type Transaction, type WriteTransaction } from './idb';

// IndexedDB counts by walking, which takes seconds at 100,000 rows. So the counts that screens
// show are kept as rows of their own, in step with every write.

type Tally = [name: string, of: string, amount: number];

/** What one row adds to which counts. */
const TALLIED = {
  listings(listing: Listing): Tally[] {
    const { sellerId } = listing;
    const [standing, queue] = [standingOf(listing), queueOf(listing)];
    return [
      [standing, sellerId, 1],
      [standing, EVERYONE, 1],
      ['public', sellerId, Number(isPublic(listing))],
      ['public', EVERYONE, Number(isPublic(listing))],
      ['submitted', sellerId, Number(queue !== null)],
      ['queue', queue ?? '', Number(queue !== null)],
    ];
  },
  orders: ({ buyerId }: Order): Tally[] => [['placed', buyerId, 1]],
  parcels: (parcel: Parcel): Tally[] => [
    ['sold', parcel.sellerId, isSale(parcel) ? parcel.subtotal : 0],
  ],
  reviews: ({ sellerId, stars }: Review): Tally[] => [
    ['reviews', sellerId, 1],
    ['stars', sellerId, stars],
  ],
  dailyViews: ({ day, count }: Row<'dailyViews'>): Tally[] => [['views', day, count]],
};

/** Stands for `of` in a count over all sellers. */
export const EVERYONE = '';

type TalliedTable = keyof typeof TALLIED;

interface TallyRow {
  table: TalliedTable;
  name: string;
  of: string;
  count: number;
}

export function isTallied(table: Table): table is TalliedTable {
  return table in TALLIED;
}

/** The tallies as one transaction sees them. Changes are summed up, and written when needed. */
export class Tallies {
  private pending = new Map<string, TallyRow>();
  private written: Promise<unknown> = Promise.resolve();

  constructor(private readonly tx: Transaction) {}

  /** With -1, takes the rows out of the counts. */
  add(table: TalliedTable, rows: (object | undefined)[], sign: 1 | -1): void {
    const tallyOf = TALLIED[table] as (row: object) => Tally[];
    for (const row of rows) {
      if (!row || !isWellFormed(table, row)) continue;
      for (const [name, of, amount] of tallyOf(row)) {
        const key = `${table}/${name}/${of}`;
        const count = (this.pending.get(key)?.count ?? 0) + sign * amount;
        this.pending.set(key, { table, name, of, count });
      }
    }
  }

  async flush(): Promise<void> {
    const changes = [...this.pending.values()].filter(({ count }) => count !== 0);
    this.pending = new Map();
    this.written = this.written.then(() =>
      Promise.all(changes.map((change) => this.apply(change))),
    );
    await this.written;
  }

  private async apply({ table, name, of, count: change }: TallyRow): Promise<void> {
    const store = (this.tx as WriteTransaction).objectStore(TALLIES);
    const stored: TallyRow | undefined = await store.get([table, name, of]);
    const count = (stored?.count ?? 0) + change;
    await (count === 0 ? store.delete([table, name, of]) : store.put({ table, name, of, count }));
  }

  async clear(table: TalliedTable): Promise<void> {
    await this.flush();
    await (this.tx as WriteTransaction)
      .objectStore(TALLIES)
      .delete(IDBKeyRange.bound([table], [table, []]));
  }

  async get(table: TalliedTable, name: string, of: string): Promise<number> {
    await this.flush();
    const stored: TallyRow | undefined = await this.tx.objectStore(TALLIES).get([table, name, of]);
    return stored?.count ?? 0;
  }

  /** Every count of one name, by what it is of. */
  async all(table: TalliedTable, name: string): Promise<Map<string, number>> {
    await this.flush();
    const range = IDBKeyRange.bound([table, name], [table, name, []]);
    const rows: TallyRow[] = await this.tx.objectStore(TALLIES).getAll(range);
    return new Map(rows.map(({ of, count }) => [of, count]));
  }
}

/** Counts every row anew, if a migration or a tool that wrote rows by itself has asked for it. */
export async function recountIfNeeded(db: IDBPDatabase): Promise<void> {
  if (await db.get(DEVICE, 'isTallied')) return;
  const tx = db.transaction([...db.objectStoreNames], 'readwrite');
  async function recount(): Promise<void> {
    const tallies = new Tallies(tx);
    await tx.objectStore(TALLIES).clear();
    for (const table of TABLE_NAMES.filter(isTallied)) {
      for await (const batch of storedBatches(tx, table)) tallies.add(table, batch, 1);
    }
    await tallies.flush();
    await tx.objectStore(DEVICE).put(true, 'isTallied');
  }
  await Promise.all([recount(), tx.done]).catch((error: unknown) => {
    throw tx.error ?? error;
  });
}
