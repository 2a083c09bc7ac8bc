import { now } from '@/lib/domain/time';
import type { RowReads, RowWrites } from './store';
import type { Index, Key, Range } from './tables/range';
import { TABLE_NAMES, type Row, type Rows, type Table } from './tables/tables';

export async function putAll(tables: RowWrites, rows: Rows): Promise<void> {
  for (const table of TABLE_NAMES) await tables.put(table, rows[table] ?? []);
}

export async function deleteWhere<Name extends Table, By extends Index<Name>>(
  tables: RowReads & RowWrites,
  table: Name,
  index: By,
  range: Range<Name, By>,
): Promise<void> {
  await tables.delete(table, await tables.find(table, index, range));
}

export async function deleteByKey<Name extends Table>(
  tables: RowReads & RowWrites,
  table: Name,
  key: Key<Name>,
): Promise<void> {
  await tables.delete(table, await tables.getMany(table, [key]));
}

/** No guest's or member's operation may use it. */
export async function readWhole<Name extends Table>(
  tables: RowReads,
  table: Name,
): Promise<Row<Name>[]> {
  const rows: Row<Name>[] = [];
  for await (const batch of tables.scan(table)) rows.push(...batch);
  return rows;
}

/** Gives a new database its first rows, unless another tab or process has got there first. */
export async function seed(tables: RowReads & RowWrites, rows: Rows): Promise<void> {
  if (await tables.get('meta', 'seeded')) return;
  await putAll(tables, { ...rows, meta: [{ key: 'seeded', at: now() }] });
}
