import { TOP_PRODUCT_COUNT, type TopProduct } from '@/lib/domain/admin/analytics';
import { toUserRow, type UserSort } from '@/lib/domain/admin/moderation';
import { ore } from '@/lib/domain/money';
import { STAFF_QUEUE } from '@/lib/domain/orders/parcel';
import { isSale, NO_SALE_STATUSES, PARCEL_STATUSES } from '@/lib/domain/orders/parcel-status';
import { mapPage } from '@/lib/domain/paging';
import { sumAllSales, sumMonths } from '../ledger-reads';
import type { AdminReads } from '../named';
import { EVERYONE, type TalliedTable } from '../tallies';
import { SqlParameters } from './columns';
import { selectNumber } from './rows';
import { countReportedListings, pageWhere, type Scope } from './scope';

const SALE_STATUSES = PARCEL_STATUSES.filter((status) => isSale({ status }));
const STOCKHOLM = "'Europe/Stockholm'";
const DAWN = '1970-01-01';

const tallyOf = (source: TalliedTable, name: string): string =>
  `(select subject, sum(count) as count from tallies where source = '${source}' and name = '${name}' group by subject)`;

const USER_ORDERINGS: Record<UserSort, { join?: string; order: string }> = {
  newest: { order: 'created_at desc, id' },
  oldest: { order: 'created_at, id' },
  username: { order: 'lower(username), id' },
  purchases: { join: tallyOf('orders', 'placed'), order: 'coalesce(tally.count, 0) desc, id' },
  listings: { join: tallyOf('listings', 'submitted'), order: 'coalesce(tally.count, 0) desc, id' },
};

export function adminReads({ sql, rows, tallies }: Scope): AdminReads {
  /** By day. An order's parcels share its time. */
  async function countOrdersWithoutSale(): Promise<Map<string, number>> {
    const days = await sql.plan<{ day: string; count: number }>(
      `select to_char(created_at at time zone ${STOCKHOLM}, 'YYYY-MM-DD') as day,
         count(distinct order_id)::integer as count
       from parcels undone where status = any($1::text[]) and not exists (
         select from parcels where order_id = undone.order_id and status = any($2::text[]))
       group by 1`,
      NO_SALE_STATUSES,
      SALE_STATUSES,
    );
    return new Map(days.map(({ day, count }) => [day, count]));
  }

  async function listTopProducts(firstDay: string): Promise<TopProduct[]> {
    // Most parcels are sales, so it is quicker to rule the others out. A float holds these sums exactly.
    const products = await sql.plan(
      `with sold as not materialized (
         select listing_id, title, quantity - refunded_quantity as units, unit_price from order_lines
         where refunded_quantity < quantity and not exists (
           select from parcels where parcels.id = parcel_id
             and (status = any($1::text[]) or created_at < ($2::text::timestamp at time zone ${STOCKHOLM})))
       ), top as (
         select listing_id, sum((units * unit_price)::float8) as revenue from sold
         group by listing_id order by revenue desc, listing_id limit ${TOP_PRODUCT_COUNT})
       select * from top, lateral (
         select max(title collate "C") as title, sum(units) as units from sold where listing_id = top.listing_id) about
       order by revenue desc, listing_id`,
      NO_SALE_STATUSES,
      firstDay,
    );
    return products.map((row) => ({
      listingId: String(row.listing_id),
      title: String(row.title),
      units: Number(row.units),
      revenue: ore(Number(row.revenue)),
    }));
  }

  return {
    async pageUsers({ searchQuery, sortBy }, page) {
      const parameters = new SqlParameters();
      const { join, order } = USER_ORDERINGS[sortBy];
      const conditions = ['true', ...parameters.hasWords(searchQuery)];
      const from = `${join ? `left join ${join} tally on subject = id` : ''} where ${conditions.join(' and ')}`;
      const accounts = await pageWhere(sql, 'accounts', page, {
        from,
        order,
        values: parameters.values,
      });
      const ids = accounts.items.map(({ id }) => id);
      const purchases = await tallies.read('orders', ['placed'], ids);
      const listings = await tallies.read('listings', ['submitted'], ids);
      return mapPage(accounts, async (account) =>
        toUserRow(account, purchases('placed', account.id), listings('submitted', account.id)),
      );
    },

    pageProblemOrders: (page) =>
      pageWhere(sql, 'orders', page, {
        from: 'where id in (select order_id from parcels where status = any($1::text[]))',
        values: [STAFF_QUEUE],
        order: 'created_at desc, id',
      }),

    pageReportCases: (page) =>
      pageWhere(sql, 'reports', page, {
        from: "where status = 'open' and not exists (select from listings where listings.id = target_id)",
        order: 'created_at desc, id',
      }),

    async countTotals() {
      return {
        ...(await sumAllSales(tallies, await countOrdersWithoutSale())),
        users: await rows.countAll('accounts'),
        activeListings: await tallies.get('listings', 'available', EVERYONE),
        pendingListings: await tallies.get('listings', 'queue', 'pending'),
        reportedListings: await countReportedListings(sql),
      };
    },

    async listSearchTerms(which, limit) {
      const column = which === 'top' ? 'count' : 'misses';
      return sql.query(
        `select term, ${column}::integer as count from search_terms where ${column} > 0
         order by search_terms.${column} desc, term limit $1`,
        limit,
      );
    },

    async sumTrade(firstDay) {
      // With the default, the sums of a large shop spill to disk.
      await sql.plan("set local work_mem = '64MB'");
      return {
        months: await sumMonths(tallies, await countOrdersWithoutSale(), firstDay),
        topProducts: await listTopProducts(firstDay ?? DAWN),
        views: await selectNumber(
          sql.query,
          "select sum(count) from tallies where source = 'dailyViews' and name = 'views' and subject >= $1",
          firstDay ?? DAWN,
        ),
      };
    },
  };
}
