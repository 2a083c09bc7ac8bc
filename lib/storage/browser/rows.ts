import { locatePage, ROWS_PER_PAGE, type Page } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import type { RowReads, RowWrites } from '../store';
import type { Index, Range } from '../tables/range';
import { storedRow } from '../tables/stored-row';
import { definitionOf, type Row, type Table } from '../tables/tables';
import { isTallied } from '../tallies';
import type { TouchedTopics } from '../topics';
import { usableRows } from './damage';
import { keyOf, storedBatches, toKeyRange, type Transaction, type WriteTransaction } from './idb';
import type { Tallies } from './tallies';
import { unstoredSessions } from './unstored-sessions';

interface Slice<Name extends Table> {
  skip?: number;
  limit: number;
  keep?: (row: Row<Name>) => boolean;
}

/** Walks an index from its end, reading no more rows than it needs. */
export async function walkBack<Name extends Table, By extends Index<Name>>(
  tx: Transaction,
  table: Name,
  index: By,
  range: Range<Name, By> | [],
  { skip = 0, limit, keep = () => true }: Slice<Name>,
): Promise<Row<Name>[]> {
  const rows: Row<Name>[] = [];
  let cursor = await tx
    .objectStore(table)
    .index(index)
    .openCursor(toKeyRange(index, range), 'prev');
  if (cursor && skip > 0) cursor = await cursor.advance(skip);
  while (cursor && rows.length < limit) {
    rows.push(...usableRows(table, [cursor.value]).filter(keep));
    cursor = await cursor.continue();
  }
  return rows;
}

/** A page of a range whose length is known. */
export async function pageBack<Name extends Table, By extends Index<Name>>(
  tx: Transaction,
  table: Name,
  index: By,
  range: Range<Name, By> | [],
  { total, page, size = ROWS_PER_PAGE }: { total: number; page: number; size?: number },
): Promise<Page<Row<Name>>> {
  const { start, ...position } = locatePage(total, page, size);
  return {
    ...position,
    items: await walkBack(tx, table, index, range, { skip: start, limit: size }),
  };
}

export function rowReads(tx: Transaction): RowReads {
  const reads: RowReads = {
    get: async (table, key) => (await reads.getMany(table, [key]))[0],

    async getMany(table, keys) {
      const store = tx.objectStore(table);
      const unstored = table === 'sessions' ? unstoredSessions : undefined;
      return usableRows(
        table,
        await Promise.all(keys.map((key) => unstored?.get(key) ?? store.get(key))),
      );
    },

    getParts: async (table, keys, fields) =>
      (await reads.getMany(table, keys)).map((row) => pick(row, ...fields)),

    async find(table, index, range, limit) {
      const found = tx.objectStore(table).index(index).getAll(toKeyRange(index, range), limit);
      return usableRows(table, await found);
    },

    last: (table, index, range, limit) => walkBack(tx, table, index, range, { limit }),

    async page(table, index, range, page) {
      const total = await reads.count(table, index, range);
      return pageBack(tx, table, index, range, { total, page });
    },

    count(table, index, range) {
      // Every row has its time, and a table is counted several times quicker than an index.
      if (range.length === 0 && definitionOf(table).columns[index] === 'time')
        return reads.countAll(table);
      return tx.objectStore(table).index(index).count(toKeyRange(index, range));
    },

    countAll: (table) => tx.objectStore(table).count(),

    async *scan(table) {
      for await (const batch of storedBatches(tx, table)) yield usableRows(table, batch);
    },
  };
  return reads;
}

export function rowWrites(
  tx: WriteTransaction,
  tallies: Tallies,
  touched: TouchedTopics,
): RowWrites {
  async function change<Name extends Table>(
    table: Name,
    given: Row<Name> | Row<Name>[],
    how: 'add' | 'put' | 'delete',
  ): Promise<void> {
    const rows = Array.isArray(given) ? given : [given];
    const store = tx.objectStore(table);
    // Requests are served in order, so each `get` finds the row as it was before its own write.
    async function changeOne(row: Row<Name>): Promise<void> {
      const key = keyOf(table, row);
      const [before] = await Promise.all([
        isTallied(table) ? store.get(key).catch(() => undefined) : undefined,
        how === 'delete' ? store.delete(key) : store[how](storedRow(table, row)),
      ]);
      if (table === 'sessions') tx.addEventListener('complete', () => unstoredSessions.delete(key));
      if (!isTallied(table)) return;
      tallies.add(table, [before], -1);
      if (how !== 'delete') tallies.add(table, [row], 1);
    }
    touched.addRows(table, rows, how === 'delete');
    await Promise.all(rows.map(changeOne));
  }

  return {
    put: (table, rows) => change(table, rows, 'put'),
    add: (table, rows) => change(table, rows, 'add'),
    delete: (table, rows) => change(table, rows, 'delete'),
    async clear(table) {
      touched.add('everything');
      await tx.objectStore(table).clear();
      if (isTallied(table)) await tallies.clear(table);
    },
    touch: (topic) => touched.add(topic),
    touched: () => touched.toList(),
  };
}
