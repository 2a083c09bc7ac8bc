import { TOP_PRODUCT_COUNT, type TopProduct } from '@/lib/domain/admin/analytics';
import { toUserRow, type UserRow, type UserSort } from '@/lib/domain/admin/moderation';
import { startOfStockholmDay } from '@/lib/domain/calendar';
import { fold, wordMatcher } from '@/lib/domain/catalog/search';
import { lineTotal, ore } from '@/lib/domain/money';
import type { OrderLine } from '@/lib/domain/orders/order';
import { STAFF_QUEUE, type Parcel } from '@/lib/domain/orders/parcel';
import { isSale, NO_SALE_STATUSES } from '@/lib/domain/orders/parcel-status';
import { paginate } from '@/lib/domain/paging';
import { addTime, newestFirst, stockholmDay } from '@/lib/domain/time';
import { readWhole } from '../helpers';
import { sumAllSales, sumMonths } from '../ledger-reads';
import type { AdminReads } from '../named';
import type { RowReads } from '../store';
import { EVERYONE } from '../tallies';
import { findReportedListings, type Scope } from './scope';

const USER_ORDERINGS: Record<UserSort, (a: UserRow, b: UserRow) => number> = {
  newest: newestFirst,
  oldest: (a, b) => newestFirst(b, a),
  username: (a, b) => a.username.localeCompare(b.username, 'sv'),
  purchases: (a, b) => b.totalPurchases - a.totalPurchases,
  listings: (a, b) => b.totalListings - a.totalListings,
};

function topProductsOf(lines: OrderLine[]): TopProduct[] {
  const products = new Map<string, TopProduct>();
  for (const line of lines) {
    const { listingId, title } = line;
    const { units = 0, revenue = 0 } = products.get(listingId) ?? {};
    const quantity = line.quantity - line.refundedQuantity;
    if (quantity === 0) continue;
    const totals = {
      units: units + quantity,
      revenue: ore(revenue + lineTotal({ ...line, quantity })),
    };
    products.set(listingId, { listingId, title, ...totals });
  }
  return [...products.values()].sort((a, b) => b.revenue - a.revenue).slice(0, TOP_PRODUCT_COUNT);
}

/** These are the few, so the rest need not be read. */
async function findParcelsWithoutSale(rows: RowReads): Promise<Parcel[]> {
  const found = NO_SALE_STATUSES.map((status) =>
    rows.find('parcels', 'status,createdAt', [status]),
  );
  return (await Promise.all(found)).flat();
}

async function findSoldLines(rows: RowReads, firstDay: string | null): Promise<OrderLine[]> {
  const [lines, undone, earlier] = await Promise.all([
    readWhole(rows, 'orderLines'),
    findParcelsWithoutSale(rows),
    firstDay
      ? rows.find('parcels', 'createdAt', [{ to: addTime(startOfStockholmDay(firstDay), -1) }])
      : [],
  ]);
  const leftOut = new Set([...undone, ...earlier].map(({ id }) => id));
  return lines.filter(({ parcelId }) => !leftOut.has(parcelId));
}

/** By day. */
async function countOrdersWithoutSale(rows: RowReads): Promise<Map<string, number>> {
  const undone = await findParcelsWithoutSale(rows);
  const orderIds = [...new Set(undone.map(({ orderId }) => orderId))];
  const orders = await Promise.all(orderIds.map((id) => rows.find('parcels', 'orderId', [id])));
  const counts = new Map<string, number>();
  for (const [parcel] of orders.filter((parcels) => !parcels.some(isSale))) {
    const day = parcel && stockholmDay(parcel.createdAt);
    if (day) counts.set(day, (counts.get(day) ?? 0) + 1);
  }
  return counts;
}

/** One browser has few accounts, reports and searches, so these are sorted in memory. */
export function adminReads(scope: Scope): AdminReads {
  const { rows, tallies } = scope;

  return {
    async pageUsers({ searchQuery, sortBy }, page) {
      const [accounts, purchases, listings] = await Promise.all([
        readWhole(rows, 'accounts'),
        tallies.all('orders', 'placed'),
        tallies.all('listings', 'submitted'),
      ]);
      const hasWords = wordMatcher(searchQuery);
      const users = accounts
        .filter(({ username, email }) => hasWords(fold(`${username} ${email}`)))
        .map((account) =>
          toUserRow(account, purchases.get(account.id) ?? 0, listings.get(account.id) ?? 0),
        );
      return paginate(users.sort(USER_ORDERINGS[sortBy]), page);
    },

    async pageProblemOrders(page) {
      const queued = await Promise.all(
        STAFF_QUEUE.map((status) => rows.find('parcels', 'status,createdAt', [status])),
      );
      const orders = await rows.getMany('orders', [
        ...new Set(queued.flat().map(({ orderId }) => orderId)),
      ]);
      return paginate(orders.sort(newestFirst), page);
    },

    async pageReportCases(page) {
      const listingIds = new Set((await findReportedListings(scope)).map(({ id }) => id));
      const open = await rows.find('reports', 'status', ['open']);
      return paginate(
        open.filter(({ targetId }) => !listingIds.has(targetId)).sort(newestFirst),
        page,
      );
    },

    countTotals: async () => ({
      ...(await sumAllSales(tallies, await countOrdersWithoutSale(rows))),
      users: await rows.countAll('accounts'),
      activeListings: await tallies.get('listings', 'available', EVERYONE),
      pendingListings: await tallies.get('listings', 'queue', 'pending'),
      reportedListings: (await findReportedListings(scope)).length,
    }),

    listSearchTerms: async (which, limit) =>
      (await readWhole(rows, 'searchTerms'))
        .map(({ term, count, misses }) => ({ term, count: which === 'top' ? count : misses }))
        .filter(({ count }) => count > 0)
        .sort((a, b) => b.count - a.count)
        .slice(0, limit),

    async sumTrade(firstDay) {
      const dailyViews = await tallies.all('dailyViews', 'views');
      const isInPeriod = (day: string): boolean => day >= (firstDay ?? '');
      return {
        months: await sumMonths(tallies, await countOrdersWithoutSale(rows), firstDay),
        topProducts: topProductsOf(await findSoldLines(rows, firstDay)),
        views: [...dailyViews].reduce(
          (views, [day, count]) => views + (isInPeriod(day) ? count : 0),
          0,
        ),
      };
    },
  };
}
