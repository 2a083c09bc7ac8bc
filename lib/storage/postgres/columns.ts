import { facetKey } from '@/lib/domain/catalog/catalog-filter';
import { fold, wordsOf } from '@/lib/domain/catalog/search';
import { isStoredFile, toBytes } from '@/lib/domain/photos/picture';
import { codesOf, searchTextOf, sizeTextOf } from '@/lib/domain/search/listing-text';
import { storableText } from '@/lib/domain/text';
import { parseColumn, storedRow } from '../tables/stored-row';
import { definitionOf, TABLE_NAMES, type Row, type Table } from '../tables/tables';
import type { Fields } from './database';

// How the tables' definitions look in SQL. Every name here is ours; values are always parameters.

export function sqlName(name: string): string {
  return `"${name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}"`;
}

/** Columns that only this store has, for its searches. They are folded by the domain's rules. */
const SEARCH_COLUMNS: { [Name in Table]?: Record<string, (row: Row<Name>) => string> } = {
  listings: {
    searchText: searchTextOf,
    codes: codesOf,
    cityKey: ({ location }) => facetKey(location),
    brandKey: ({ brand }) => facetKey(brand),
    sizeKey: ({ size }) => facetKey(size),
    colourKey: ({ colour }) => facetKey(colour),
    sizeText: sizeTextOf,
  },
  accounts: { searchText: ({ username, email }) => fold(`${username} ${email}`) },
};

interface Reading {
  /** The columns, as a select list. */
  selection: string;
  toRow: (fields: Fields) => Fields;
}

interface Layout extends Reading {
  name: string;
  key: string[];
  /** Each field that is written, with its column's name. */
  written: [field: string, column: string][];
  /** The statements that take records, as JSON. */
  add: string;
  put: string;
}

/** How to read a table's own fields, or only the `wanted` ones. */
export function readingOf(table: Table, wanted?: string[]): Reading & { selected: string[] } {
  const parsed = Object.entries(definitionOf(table).columns)
    .filter(([field]) => wanted?.includes(field) ?? true)
    .map(([field, column]) => ({ field, ...parseColumn(column) }));
  const selected = parsed.flatMap(({ field, type }) =>
    type === 'bytes' ? [field, `${field}Type`] : [field],
  );
  const name = sqlName(table);

  function toRow(fields: Fields): Fields {
    const row: Fields = {};
    for (const { field, type, blank } of parsed) {
      const value = fields[field];
      if (value === null) {
        if (blank !== 'absent') row[field] = null;
      } else if (type === 'time') row[field] = (value as Date).toISOString();
      else if (type === 'integer') row[field] = Number(value);
      else if (type === 'bytes') row[field] = { bytes: value, type: fields[`${field}Type`] };
      else row[field] = value;
    }
    return row;
  }

  const selection = selected.map((field) => `${name}.${sqlName(field)} as "${field}"`).join();
  return { selected, selection, toRow };
}

function layoutOf(table: Table): Layout {
  const { key, derived } = definitionOf(table);
  const { selected, selection, toRow } = readingOf(table);
  const name = sqlName(table);
  const fields = [...selected, ...Object.keys({ ...derived, ...SEARCH_COLUMNS[table] })];
  const written = fields.map((field): [string, string] => [field, sqlName(field).slice(1, -1)]);
  const add = `insert into ${name} select * from json_populate_recordset(null::${name}, $1::text::json)`;
  const updates = fields.map(sqlName).map((column) => `${column} = excluded.${column}`);
  const put = `${add} on conflict (${key.split(',').map(sqlName).join()}) do update set ${updates.join()}`;
  return { name, key: key.split(','), selection, toRow, written, add, put };
}

export const LAYOUTS = Object.fromEntries(
  TABLE_NAMES.map((table) => [table, layoutOf(table)]),
) as Record<Table, Layout>;

/** A row by its SQL names, as `json_populate_recordset` reads it. */
export async function toRecord<Name extends Table>(table: Name, row: Row<Name>): Promise<Fields> {
  const stored = storedRow(table, row) as Fields;
  const searchColumns = SEARCH_COLUMNS[table] as
    Record<string, (row: Row<Name>) => string> | undefined;
  const record: Fields = {};
  for (const [field, column] of LAYOUTS[table].written) {
    const value = searchColumns?.[field]?.(row) ?? stored[field];
    if (isStoredFile(value)) {
      const { bytes, type } = await toBytes(value);
      record[column] = `\\x${Buffer.from(bytes).toString('hex')}`;
      record[`${column}_type`] = type;
    } else record[column] ??= value;
  }
  return record;
}

/** Version 1 stored any text, so a backup may hold what PostgreSQL refuses. */
export function toJson(records: Fields[]): string {
  return JSON.stringify(records, (_key, value: unknown) =>
    typeof value === 'string' ? storableText(value) : value,
  );
}

/** The pattern of `like` for any text that has the part. */
export const containing = (part: string): string => `%${part.replace(/[\\%_]/g, '\\$&')}%`;

/** A condition's values, numbered as they are added. */
export class SqlParameters {
  readonly values: unknown[] = [];

  add(value: unknown): string {
    return `$${this.values.push(value)}`;
  }

  contains(text: string, part: string): string {
    return `${text} like ${this.add(containing(part))}`;
  }

  containsAny(text: string, parts: string[]): string {
    return `${text} like any(${this.add(parts.map(containing))}::text[])`;
  }

  /** Every word of the query must occur in the row's folded text. */
  hasWords(searchQuery: string, text = 'search_text'): string[] {
    return wordsOf(searchQuery).map((word) => this.contains(text, word));
  }
}
