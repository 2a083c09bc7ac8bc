import type { Instant } from '@/lib/domain/time';
import type { Database } from './database';
import { transact } from './transaction';

const SOURCES = {
  sellers:
    'select id, username as name, null::timestamptz as changed_at from accounts where is_indexed',
  listings: `select listings.id, listings.id as name, updated_at as changed_at
    from listings join accounts on accounts.id = seller_id where card_at is not null and is_indexed`,
};

export type Indexed = keyof typeof SOURCES;

/** What search engines may show, in the order of its ids. */
export interface SitemapReads {
  /** The id that each page of that size starts at. This reads them all. */
  listPageStarts(kind: Indexed, size: number): Promise<string[]>;
  /** Usernames, or listings' ids. */
  listIndexed(
    kind: Indexed,
    page: { from: string; before?: string; limit: number },
  ): Promise<{ name: string; changedAt?: Instant }[]>;
}

export function sitemapReads(database: Database): SitemapReads {
  const select = <Row>(text: string, ...values: unknown[]): Promise<Row[]> =>
    transact(database, 'read', (sql) => sql.plan<Row>(text, ...values));

  return {
    async listPageStarts(kind, size) {
      const starts = await select<{ id: string }>(
        `select id from (select id, row_number() over (order by id) - 1 as position from (${SOURCES[kind]}) indexed) numbered
         where position % $1 = 0 order by id`,
        size,
      );
      return starts.map(({ id }) => id);
    },

    async listIndexed(kind, { from, before = null, limit }) {
      const rows = await select<{ name: string; changed_at: Date | null }>(
        `select name, changed_at from (${SOURCES[kind]}) indexed where id >= $1 and ($2::text is null or id < $2) order by id limit $3`,
        from,
        before,
        limit,
      );
      return rows.map((row) => ({ name: row.name, changedAt: row.changed_at?.toISOString() }));
    },
  };
}
