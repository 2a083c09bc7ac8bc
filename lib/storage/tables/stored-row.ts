import { isStoredFile } from '@/lib/domain/photos/picture';
import { pick } from '@/lib/domain/pick';
import type { Column, ColumnType } from './definition';
import { definitionOf, TABLE_NAMES, type Row, type Table } from './tables';

type Fields = Record<string, unknown>;

const isText = (value: unknown): boolean => typeof value === 'string';

const TESTS: Record<ColumnType, (value: unknown) => boolean> = {
  text: isText,
  time: isText,
  integer: Number.isSafeInteger,
  boolean: (value) => typeof value === 'boolean',
  texts: (value) => Array.isArray(value) && value.every(isText),
  list: Array.isArray,
  object: (value) => typeof value === 'object' && value !== null,
  bytes: isStoredFile,
};

export function parseColumn(column: Column): { type: ColumnType; blank?: 'null' | 'absent' } {
  const [type, blank] = column.split(' | ') as [ColumnType, ('null' | 'absent')?];
  return { type, blank };
}

function testOf(column: Column): (value: unknown) => boolean {
  const { type, blank } = parseColumn(column);
  const allowed = blank === 'null' ? null : undefined;
  return blank ? (value) => value === allowed || TESTS[type](value) : TESTS[type];
}

const COLUMNS = new Map(
  TABLE_NAMES.map((table) => [
    table,
    Object.entries(definitionOf(table).columns).map(([name, column]) => ({
      name,
      fits: testOf(column),
    })),
  ]),
);

/** Whether each column has its type. What is inside a list or an object is not looked at. */
export function isWellFormed<Name extends Table>(table: Name, row: object): row is Row<Name> {
  return (COLUMNS.get(table) ?? []).every(({ name, fits }) => fits((row as Fields)[name]));
}

/** The table's own columns, without derived or stray ones. */
export function plainRow<Name extends Table>(table: Name, row: Row<Name>): Row<Name> {
  const names = COLUMNS.get(table)?.map(({ name }) => name) ?? [];
  return pick(row as object as Fields, ...names) as object as Row<Name>;
}

export function storedRow<Name extends Table>(table: Name, row: Row<Name>): Fields {
  const stored = plainRow(table, row) as object as Fields;
  for (const [name, [, derive]] of Object.entries(definitionOf(table).derived ?? {})) {
    stored[name] = derive(stored);
  }
  return stored;
}
