import { queueOf } from '@/lib/domain/admin/moderation';
import { hasCard, type Listing } from '@/lib/domain/catalog/listing';
import type { Order } from '@/lib/domain/orders/order';
import type { Review } from '@/lib/domain/orders/review';
import type { Entry } from '@/lib/domain/payments/ledger';
import { standingOf } from '@/lib/domain/selling/own-listings';
import { stockholmDay } from '@/lib/domain/time';
import type { Row, Table } from './tables/tables';

// Counting rows means walking them, which takes too long in a large catalogue. So each store keeps
// the counts that screens show as rows of their own, in step with every write.

type Tally = [name: string, of: string, amount: number];

/** What one row adds to which counts. */
const TALLIED = {
  listings(listing: Listing): Tally[] {
    const { sellerId } = listing;
    const [standing, queue] = [standingOf(listing), queueOf(listing)];
    return [
      [standing, sellerId, 1],
      [standing, EVERYONE, 1],
      ['cards', sellerId, Number(hasCard(listing))],
      ['cards', EVERYONE, Number(hasCard(listing))],
      ['submitted', sellerId, Number(queue !== null)],
      ['queue', queue ?? '', Number(queue !== null)],
    ];
  },
  orders: ({ buyerId, createdAt }: Order): Tally[] => [
    ['placed', buyerId, 1],
    ['daily', stockholmDay(createdAt), 1],
  ],
  ledger: ({ kind, amount, provider, sellerId, soldOn }: Entry): Tally[] => [
    [kind, `${provider}/${EVERYONE}`, amount],
    [kind, `${provider}/${sellerId}`, sellerId ? amount : 0],
    [`daily-${kind}`, soldOn, sellerId ? amount : 0],
  ],
  reviews: ({ sellerId, stars, isRemoved }: Review): Tally[] => [
    ['reviews', sellerId, isRemoved ? 0 : 1],
    ['stars', sellerId, isRemoved ? 0 : stars],
  ],
  dailyViews: ({ day, count }: Row<'dailyViews'>): Tally[] => [['views', day, count]],
};

/** Stands for `of` in a count over all sellers. */
export const EVERYONE = '';

export type TalliedTable = keyof typeof TALLIED;

export interface TallyRow {
  table: TalliedTable;
  name: string;
  of: string;
  count: number;
}

export interface TallyReads {
  get(table: TalliedTable, name: string, of: string): Promise<number>;
  /** A way to look up the counts of the given names and subjects. */
  read(
    table: TalliedTable,
    names: string[],
    subjects: string[],
  ): Promise<(name: string, of: string) => number>;
  /** Every count of one name, by what it is of. */
  all(table: TalliedTable, name: string): Promise<Map<string, number>>;
}

export function isTallied(table: Table): table is TalliedTable {
  return table in TALLIED;
}

/** The changes that one write makes to the counts, summed up. */
export class TallyChanges {
  private pending = new Map<string, TallyRow>();

  /** With -1, takes the rows out of the counts. */
  add(table: TalliedTable, rows: object[], sign: 1 | -1): void {
    const tallyOf = TALLIED[table] as (row: object) => Tally[];
    for (const [name, of, amount] of rows.flatMap(tallyOf))
      this.addCount({ table, name, of, count: sign * amount });
  }

  addCount(change: TallyRow): void {
    const key = `${change.table}/${change.name}/${change.of}`;
    this.pending.set(key, { ...change, count: (this.pending.get(key)?.count ?? 0) + change.count });
  }

  /** Hands over what has changed since the last time. */
  take(): TallyRow[] {
    const changes = [...this.pending.values()].filter(({ count }) => count !== 0);
    this.pending = new Map();
    return changes;
  }
}
