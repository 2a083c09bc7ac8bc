import type { Page } from '@/lib/domain/paging';
import type { Topic } from '@/lib/domain/topic';
import type {
  AdminReads,
  CatalogReads,
  CounterReads,
  CounterWrites,
  LedgerReads,
  ListingTableReads,
  PhotoReads,
  PhotoWrites,
  SearchReads,
} from './named';
import type { Index, Key, Range } from './tables/range';
import type { Row, Table } from './tables/tables';

/** What the market needs of a database. `store.test.ts` holds every implementation to it. */
export interface Store {
  /** `work` sees one moment. It may be run twice, so it has no effect outside the tables. */
  read<Result>(work: (tables: Reader) => Promise<Result>): Promise<Result>;
  /**
   * All of `work` is stored, or none of it if it throws, and only then are its topics announced.
   * It may be run twice, and may await the tables and nothing else: hash and resize first.
   */
  write<Result>(work: (tables: Writer) => Promise<Result>): Promise<Result>;
  /** For a store that can be too full to delete from: a write that gets by without room. */
  writeLean?: Store['write'];
  /** Calls back after each write, whoever made it. Returns the way to stop. */
  subscribe(listener: (topics: Topic[]) => void): () => void;
}

export type Reader = RowReads &
  CatalogReads &
  SearchReads &
  ListingTableReads &
  AdminReads &
  CounterReads &
  LedgerReads &
  PhotoReads;
export type Writer = Reader & RowWrites & CounterWrites & PhotoWrites;

/** Rows come in the order of the index, and equals in the order of their keys. */
export interface RowReads {
  get<Name extends Table>(table: Name, key: Key<Name>): Promise<Row<Name> | undefined>;
  /** In the order of the keys, without the rows that are missing. */
  getMany<Name extends Table>(table: Name, keys: Key<Name>[]): Promise<Row<Name>[]>;
  /** The same with only some fields, which is quicker where rows come over a connection. */
  getParts<Name extends Table, Field extends keyof Row<Name> & string>(
    table: Name,
    keys: Key<Name>[],
    fields: readonly Field[],
  ): Promise<Pick<Row<Name>, Field>[]>;
  find<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    range: Range<Name, By>,
    limit?: number,
  ): Promise<Row<Name>[]>;
  /** From the end of the range, backwards. */
  last<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    range: Range<Name, By> | [],
    limit: number,
  ): Promise<Row<Name>[]>;
  /** One page, counted from the end of the range. */
  page<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    range: Range<Name, By> | [],
    page: number,
  ): Promise<Page<Row<Name>>>;
  count<Name extends Table, By extends Index<Name>>(
    table: Name,
    index: By,
    range: Range<Name, By> | [],
  ): Promise<number>;
  countAll(table: Table): Promise<number>;
  /** The whole table in batches, by key. No guest's or member's operation may use it. */
  scan<Name extends Table>(table: Name): AsyncIterable<Row<Name>[]>;
}

export interface RowWrites {
  /** Adds rows, or replaces those with the same key. */
  put<Name extends Table>(table: Name, rows: Row<Name> | Row<Name>[]): Promise<void>;
  /** For rows under new keys, which spares a store the look for old ones. A taken key is an error. */
  add<Name extends Table>(table: Name, rows: Row<Name> | Row<Name>[]): Promise<void>;
  /** Takes whole rows, since they say who is affected. */
  delete<Name extends Table>(table: Name, rows: Row<Name> | Row<Name>[]): Promise<void>;
  clear(table: Table): Promise<void>;
  /** Announces a topic that the written rows do not tell of. */
  touch(topic: Topic): void;
  /** What will be announced, so far. */
  touched(): Topic[];
}
