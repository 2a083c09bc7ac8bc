import { toCatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { fold, wordsOf } from '@/lib/domain/catalog/search';
import { storableText } from '@/lib/domain/validation';
import { parseColumn, storedRow } from '../tables/stored-row';
import { definitionOf, TABLE_NAMES, type Row, type Table } from '../tables/tables';
import type { Fields } from './database';

// How the tables' definitions look in SQL. Every name here is ours; values are always parameters.

export function sqlName(name: string): string {
  return `"${name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}"`;
}

/** Columns that only this store has, for its searches. They are folded by the domain's rules. */
const SEARCH_COLUMNS: { [Name in Table]?: (row: Row<Name>) => Fields } = {
  listings(listing) {
    const { text, city, brand, size } = toCatalogEntry(listing);
    return {
      searchText: text,
      cityKey: city.toLowerCase(),
      brandKey: brand.toLowerCase(),
      sizeKey: size.toLowerCase(),
    };
  },
  accounts: ({ username, email }) => ({ searchText: fold(`${username} ${email}`) }),
};

interface Layout {
  name: string;
  key: string[];
  /** The row's own columns, as a select list. */
  selection: string;
  toRow: (fields: Fields) => Fields;
}

function layoutOf(table: Table): Layout {
  const { key, columns } = definitionOf(table);
  const parsed = Object.entries(columns).map(([field, column]) => ({
    field,
    ...parseColumn(column),
  }));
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
      else if (type === 'bytes') row[field] = toBlob(value, fields[`${field}Type`]);
      else row[field] = value;
    }
    return row;
  }

  const selection = selected.map((field) => `${name}.${sqlName(field)} as "${field}"`).join();
  return { name, key: key.split(','), selection, toRow };
}

export function toBlob(bytes: unknown, type: unknown): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: String(type) });
}

export const LAYOUTS = Object.fromEntries(
  TABLE_NAMES.map((table) => [table, layoutOf(table)]),
) as Record<Table, Layout>;

/** A row by its SQL names, as `json_populate_recordset` reads it. */
export async function toRecord<Name extends Table>(table: Name, row: Row<Name>): Promise<Fields> {
  const searchColumns = SEARCH_COLUMNS[table] as ((row: Row<Name>) => Fields) | undefined;
  const { columns } = definitionOf(table);
  const blanks = Object.fromEntries(Object.keys(columns).map((field) => [field, null]));
  const record: Fields = {};
  for (const [field, value] of Object.entries({
    ...blanks,
    ...storedRow(table, row),
    ...searchColumns?.(row),
  })) {
    const name = sqlName(field).slice(1, -1);
    if (value instanceof Blob) {
      record[name] = `\\x${Buffer.from(await value.arrayBuffer()).toString('hex')}`;
      record[`${name}_type`] = value.type;
    } else record[name] = value;
  }
  return record;
}

/** Version 1 stored any text, so a backup may hold what PostgreSQL refuses. */
export function toJson(records: Fields[]): string {
  return JSON.stringify(records, (_key, value: unknown) =>
    typeof value === 'string' ? storableText(value) : value,
  );
}

/** A condition's values, numbered as they are added. */
export class SqlParameters {
  readonly values: unknown[] = [];

  add(value: unknown): string {
    return `$${this.values.push(value)}`;
  }

  /** Every word of the query must occur in the folded column. */
  hasWords(column: string, searchQuery: string): string[] {
    return wordsOf(searchQuery).map(
      (word) => `${column} like ${this.add(`%${word.replace(/[\\%_]/g, '\\$&')}%`)}`,
    );
  }
}
