import type { IDBPTransaction, IndexKey, IndexNames, StoreKey } from 'idb';
import { locatePage, ROWS_PER_PAGE, type Page } from '@/lib/domain/paging';
import type { Row, Rows, Schema, Table } from '../tables';
import type { Change } from './change-feed';
import { isUsable } from './row-check';

type Key<Name extends Table> = StoreKey<Schema, Name>;
type Index<Name extends Table> = IndexNames<Schema, Name>;
type Match<Name extends Table, By extends Index<Name>> = IndexKey<Schema, Name, By> | IDBKeyRange;

interface Slice<Name extends Table> {
  skip?: number;
  limit: number;
  keep?: (row: Row<Name>) => boolean;
}

/** The tables as one transaction sees them. */
export class Reader<Mode extends IDBTransactionMode = IDBTransactionMode> {
  constructor(protected readonly tx: IDBPTransaction<Schema, Table[], Mode>) {}

  get names(): Table[] {
    return [...this.tx.objectStoreNames];
  }

  async get<Name extends Table>(table: Name, key: Key<Name>): Promise<Row<Name> | undefined> {
    const row = await this.tx.objectStore(table).get(key);
    return row && isUsable(table, row) ? row : undefined;
  }

  async all<Name extends Table>(
    table: Name,
    range?: IDBKeyRange,
    limit?: number,
  ): Promise<Row<Name>[]> {
    const rows = await this.tx.objectStore(table).getAll(range, limit);
    return rows.filter((row) => isUsable(table, row));
  }

  async where<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    match: Match<Name, By>,
  ): Promise<Row<Name>[]> {
    const rows = await this.tx.objectStore(table).index(index).getAll(match);
    return rows.filter((row) => isUsable(table, row));
  }

  count<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    match?: Match<Name, By>,
  ): Promise<number> {
    return this.tx.objectStore(table).index(index).count(match);
  }

  /** Walks an index from its end, reading no more rows than it needs. */
  async last<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    match: Match<Name, By> | null,
    { skip = 0, limit, keep }: Slice<Name>,
  ): Promise<Row<Name>[]> {
    const rows: Row<Name>[] = [];
    let cursor = await this.tx.objectStore(table).index(index).openCursor(match, 'prev');
    if (cursor && skip > 0) cursor = await cursor.advance(skip);
    while (cursor && rows.length < limit) {
      if (isUsable(table, cursor.value) && (!keep || keep(cursor.value))) rows.push(cursor.value);
      cursor = await cursor.continue();
    }
    return rows;
  }

  /** One page of an index, from its end. */
  async page<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    match: Match<Name, By> | null,
    page: number,
    size = ROWS_PER_PAGE,
  ): Promise<Page<Row<Name>>> {
    const total = await this.count(table, index, match ?? undefined);
    const { start, ...position } = locatePage(total, page, size);
    return {
      ...position,
      items: await this.last(table, index, match, { skip: start, limit: size }),
    };
  }
}

/** Also writes, and keeps note of the keys it touched for the change feed. */
export class Writer extends Reader<'readwrite'> {
  touched: Change = {};

  private touch(table: Table, key: IDBValidKey): void {
    if (this.touched !== 'everything') (this.touched[table] ??= []).push(key);
  }

  async clear(table: Table): Promise<void> {
    this.touched = 'everything';
    await this.tx.objectStore(table).clear();
  }

  async put<Name extends Table>(table: Name, row: Row<Name>): Promise<void> {
    this.touch(table, await this.tx.objectStore(table).put(row));
  }

  async putAll(rows: Rows): Promise<void> {
    for (const table of Object.keys(rows) as Table[]) {
      await Promise.all(rows[table]?.map((row) => this.put(table, row)) ?? []);
    }
  }

  async delete<Name extends Table>(table: Name, key: Key<Name>): Promise<void> {
    await this.tx.objectStore(table).delete(key);
    this.touch(table, key);
  }

  async deleteWhere<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    match: Match<Name, By>,
  ): Promise<void> {
    const keys = await this.tx.objectStore(table).index(index).getAllKeys(match);
    await Promise.all(keys.map((key) => this.delete(table, key)));
  }
}

/** Every key of a two-field index whose first field is `first`. */
export function startingWith(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}
