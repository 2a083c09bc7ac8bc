export type ColumnType =
  'text' | 'time' | 'integer' | 'boolean' | 'texts' | 'list' | 'object' | 'bytes';

/** `null` may hold null, and `absent` may be left out of a row. */
export type Column = ColumnType | `${ColumnType} | ${'null' | 'absent'}`;

export interface TableDefinition<Row> {
  /** A comma joins columns, here and in the indexes. */
  key: string;
  /** A row with null in an indexed column is not in that index. `texts` are indexed one by one. */
  indexes?: readonly string[];
  unique?: readonly string[];
  columns: Record<keyof Row, Column>;
  /** Columns that exist only to be indexed. A store fills them in, and leaves them out of a read. */
  derived?: Record<string, readonly [Column, (row: Row) => unknown]>;
}

/** Two calls, so that the row's type is given and the names of the indexes are inferred. */
export function table<Row>(): <const Definition extends TableDefinition<Row>>(
  definition: Definition,
) => Definition & { rowType?: Row } {
  return (definition) => definition;
}
