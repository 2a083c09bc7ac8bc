import { locatePage, ROWS_PER_PAGE, type Page } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import type { RowReads } from '../store';
import { splitRange, type Index, type Key, type Range } from '../tables/range';
import { definitionOf, type Row, type Table } from '../tables/tables';

import { LAYOUTS, readingOf, sqlName, SqlParameters } from './columns';
import type { KnownRows } from './known-rows';
import type { Sql } from './transaction';

const SCAN_SIZE = 1000;
const PHOTO_SCAN_SIZE = 5;

/** A table's rows, from the rest of a statement: its joins, conditions, order and limit. */
export async function selectRows<Name extends Table>(
  run: Sql['query'],
  table: Name,
  rest: string,
  ...values: unknown[]
): Promise<Row<Name>[]> {
  const { name, selection, toRow } = LAYOUTS[table];
  return (await run(`select ${selection} from ${name} ${rest}`, ...values)).map(
    toRow,
  ) as object[] as Row<Name>[];
}

export async function selectNumber(
  run: Sql['query'],
  text: string,
  ...values: unknown[]
): Promise<number> {
  const [row = {}] = await run(text, ...values);
  return Number(Object.values(row)[0] ?? 0);
}

/** The condition and the order for a range of an index. */
function inRange(
  table: Table,
  index: string,
  range: readonly unknown[],
): { where: string; order: string[]; parameters: SqlParameters } {
  const { columns, derived } = definitionOf(table);
  const { equal, bounds } = splitRange(range);
  const parameters = new SqlParameters();
  const fields = index.split(',');
  const conditions = fields.flatMap((field, position) => {
    const name = sqlName(field);
    if (position < equal.length) {
      const isList = (columns[field] ?? derived?.[field]?.[0]) === 'texts';
      const value = parameters.add(equal[position]);
      return isList ? `${name} @> array[${value}::text]` : `${name} = ${value}`;
    }
    const { from, to } = position === equal.length ? bounds : {};
    return [
      `${name} is not null`,
      ...(from === undefined ? [] : [`${name} >= ${parameters.add(from)}`]),
      ...(to === undefined ? [] : [`${name} <= ${parameters.add(to)}`]),
    ];
  });
  const order = [...fields.slice(equal.length), ...LAYOUTS[table].key].map(
    (field) => `${LAYOUTS[table].name}.${sqlName(field)}`,
  );
  return { where: `where ${conditions.join(' and ')}`, order, parameters };
}

export function keyParts(table: Table, row: object): string[] {
  return LAYOUTS[table].key.map((field) => String(Reflect.get(row, field)));
}

const partsOf = (key: unknown): string[] => (Array.isArray(key) ? key : [key]) as string[];

export const keyText = (table: Table, row: object): string => JSON.stringify(keyParts(table, row));

/** The condition for rows with any of the keys, and its values. */
export function hasKeys(table: Table, keys: string[][]): [where: string, ...values: unknown[]] {
  const names = LAYOUTS[table].key.map(sqlName);
  const [only] = keys;
  // One key has a plan that PostgreSQL can keep.
  if (only && keys.length === 1)
    return [`where ${names.map((name, part) => `${name} = $${part + 1}`).join(' and ')}`, ...only];
  const lists = names.map((_, part) => keys.map((key) => key[part]));
  return names.length === 1
    ? [`where ${names[0]} = any($1::text[])`, ...lists]
    : [`where (${names.join()}) in (select * from unnest($1::text[], $2::text[]))`, ...lists];
}

/** A page of a range whose length is known, from its end. */
export async function pageBack<Name extends Table, By extends Index<Name>>(
  sql: Sql,
  table: Name,
  index: By,
  range: Range<Name, By> | [],
  { total, page, size = ROWS_PER_PAGE }: { total: number; page: number; size?: number },
): Promise<Page<Row<Name>>> {
  const { start, ...position } = locatePage(total, page, size);
  return {
    ...position,
    items: total === 0 ? [] : await readBack(sql, table, index, range, size, start),
  };
}

function readBack<Name extends Table>(
  sql: Sql,
  table: Name,
  index: string,
  range: readonly unknown[],
  limit: number,
  offset: number,
): Promise<Row<Name>[]> {
  const { where, order, parameters } = inRange(table, index, range);
  const slice = `limit ${parameters.add(limit)} offset ${parameters.add(offset)}`;
  return selectRows(
    sql.query,
    table,
    `${where} order by ${order.map((name) => `${name} desc`).join()} ${slice}`,
    ...parameters.values,
  );
}

export function rowReads(sql: Sql, known: KnownRows): RowReads {
  const reads: RowReads = {
    get: async (table, key) => (await reads.getMany(table, [key]))[0],

    async getMany(table, keys) {
      const found = known.of(table);
      const parts = keys.map(partsOf);
      const missing = parts.filter((key) => !found.has(JSON.stringify(key)));
      const rows =
        missing.length === 0 ? [] : await selectRows(sql.query, table, ...hasKeys(table, missing));
      for (const row of rows) found.set(keyText(table, row), row);
      return parts.map((key) => found.get(JSON.stringify(key))).filter((row) => row !== undefined);
    },

    async getParts<Name extends Table, Field extends keyof Row<Name> & string>(
      table: Name,
      keys: Key<Name>[],
      fields: readonly Field[],
    ) {
      // One row is read whole, as the rest of it is often wanted next.
      if (keys.length <= 1)
        return (await reads.getMany(table, keys)).map((row) => pick(row, ...fields));
      const { name, key } = LAYOUTS[table];
      const { selection, toRow } = readingOf(table, [...key, ...fields]);
      const parts = keys.map(partsOf);
      const [where, ...values] = hasKeys(table, parts);
      const rows = await sql.query(`select ${selection} from ${name} ${where}`, ...values);
      const found = new Map(rows.map((row) => [keyText(table, row), toRow(row) as Row<Name>]));
      return parts
        .flatMap((key) => found.get(JSON.stringify(key)) ?? [])
        .map((row) => pick(row, ...fields));
    },

    find(table, index, range, limit) {
      const { where, order, parameters } = inRange(table, index, range);
      const slice = limit === undefined ? '' : `limit ${parameters.add(limit)}`;
      return selectRows(
        sql.query,
        table,
        `${where} order by ${order.join()} ${slice}`,
        ...parameters.values,
      );
    },

    last: (table, index, range, limit) => readBack(sql, table, index, range, limit, 0),

    page: async (table, index, range, page) =>
      pageBack(sql, table, index, range, { total: await reads.count(table, index, range), page }),

    count(table, index, range) {
      const { where, parameters } = inRange(table, index, range);
      return selectNumber(
        sql.query,
        `select count(*) from ${LAYOUTS[table].name} ${where}`,
        ...parameters.values,
      );
    },

    countAll: (table) => selectNumber(sql.query, `select count(*) from ${LAYOUTS[table].name}`),

    async *scan(table) {
      const names = LAYOUTS[table].key.map(sqlName);
      const slice = `order by ${names.join()} limit ${table === 'photos' ? PHOTO_SCAN_SIZE : SCAN_SIZE}`;
      const after = `where (${names.join()}) > (${names.map((_, part) => `$${part + 1}`).join()})`;
      let batch = await selectRows(sql.query, table, slice);
      for (let last = batch.at(-1); last; last = batch.at(-1)) {
        yield batch;
        batch = await selectRows(sql.query, table, `${after} ${slice}`, ...keyParts(table, last));
      }
    },
  };
  return reads;
}
