import type { IDBPTransaction } from 'idb';
import { splitRange } from '../tables/range';
import { definitionOf, type Table } from '../tables/tables';

export type Transaction = IDBPTransaction<
  unknown,
  string[],
  'readonly' | 'readwrite' | 'versionchange'
>;
export type WriteTransaction = IDBPTransaction<unknown, string[], 'readwrite' | 'versionchange'>;

/** Two stores beside the tables: what belongs to this browser, and the counts in `tallies.ts`. */
export const DEVICE = 'device';
export const TALLIES = 'tallies';

/** Reading more at once would freeze the page. */
export const BATCH_SIZE = 500;

export function abort(tx: Transaction): void {
  try {
    tx.abort();
  } catch {
    // Already over.
  }
}

export function keyPathOf(columns: string): string | string[] {
  return columns.includes(',') ? columns.split(',') : columns;
}

export function keyOf(table: Table, row: object): IDBValidKey {
  const path = keyPathOf(definitionOf(table).key);
  const read = (column: string): IDBValidKey => Reflect.get(row, column) as IDBValidKey;
  return Array.isArray(path) ? path.map(read) : read(path);
}

export function toKeyRange(index: string, range: readonly unknown[]): IDBKeyRange | null {
  const { equal, bounds } = splitRange(range);
  // IndexedDB sorts numbers before texts, and lists after both.
  const { from = -Infinity, to = [] } = bounds;
  if (index.includes(',')) {
    return IDBKeyRange.bound(bounds.from === undefined ? equal : [...equal, from], [...equal, to]);
  }
  return equal.length > 0 ? IDBKeyRange.only(equal[0]) : IDBKeyRange.bound(from, to);
}

/** Walks a table by key. `read` gives one batch, and may use a new transaction each time. */
export async function* inBatches(
  table: Table,
  read: (range: IDBKeyRange | null, limit: number) => Promise<object[]>,
): AsyncGenerator<object[]> {
  let range: IDBKeyRange | null = null;
  for (;;) {
    const batch = await read(range, BATCH_SIZE);
    const last = batch.at(-1);
    if (!last) return;
    yield batch;
    range = IDBKeyRange.lowerBound(keyOf(table, last), true);
  }
}

/** The rows as they lie in the table, damaged ones too. */
export function storedBatches(tx: Transaction, table: Table): AsyncGenerator<object[]> {
  return inBatches(table, (range, limit) => tx.objectStore(table).getAll(range, limit));
}
