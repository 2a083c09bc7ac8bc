import { TOP_PRODUCT_COUNT, type SalesTotals, type TopProduct } from '@/lib/domain/admin/analytics';
import { toUserRow, type UserRow, type UserSort } from '@/lib/domain/admin/moderation';
import { fold, wordMatcher } from '@/lib/domain/catalog/search';
import { lineTotal, ore, sum } from '@/lib/domain/money';
import type { OrderLine } from '@/lib/domain/orders/order';
import { STAFF_QUEUE, type Parcel } from '@/lib/domain/orders/parcel';
import { isSale, PARCEL_STATUSES } from '@/lib/domain/orders/parcel-status';
import { paginate } from '@/lib/domain/paging';
import { newestFirst, stockholmDay } from '@/lib/domain/time';
import { readWhole } from '../helpers';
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

function totalsOf(sales: Parcel[]): SalesTotals {
  return {
    orders: new Set(sales.map((parcel) => parcel.orderId)).size,
    revenue: sum(sales.map((parcel) => parcel.subtotal)),
    fees: sum(sales.map((parcel) => parcel.fee)),
  };
}

function topProductsOf(lines: OrderLine[]): TopProduct[] {
  const products = new Map<string, TopProduct>();
  for (const line of lines) {
    const { listingId, title } = line;
    const { units = 0, revenue = 0 } = products.get(listingId) ?? {};
    const totals = { units: units + line.quantity, revenue: ore(revenue + lineTotal(line)) };
    products.set(listingId, { listingId, title, ...totals });
  }
  return [...products.values()].sort((a, b) => b.revenue - a.revenue).slice(0, TOP_PRODUCT_COUNT);
}

/** These are the few, so the rest need not be read. */
async function countOrdersWithoutSale(rows: RowReads): Promise<number> {
  const statuses = PARCEL_STATUSES.filter((status) => !isSale({ status }));
  const undone = await Promise.all(
    statuses.map((status) => rows.find('parcels', 'status', [status])),
  );
  const orderIds = [...new Set(undone.flat().map(({ orderId }) => orderId))];
  const orders = await Promise.all(orderIds.map((id) => rows.find('parcels', 'orderId', [id])));
  return orders.filter((parcels) => !parcels.some(isSale)).length;
}

/** One browser has few accounts, reports and searches, so these are sorted in memory. */
export function adminReads(scope: Scope): AdminReads {
  const { rows, tallies } = scope;
  const readSales = async (): Promise<Parcel[]> =>
    (await readWhole(rows, 'parcels')).filter(isSale);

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
        STAFF_QUEUE.map((status) => rows.find('parcels', 'status', [status])),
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
      orders: (await rows.countAll('orders')) - (await countOrdersWithoutSale(rows)),
      revenue: sum([...(await tallies.all('parcels', 'sold')).values()].map(ore)),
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
      const [sales, lines, dailyViews] = await Promise.all([
        readSales(),
        readWhole(rows, 'orderLines'),
        tallies.all('dailyViews', 'views'),
      ]);
      const isInPeriod = (day: string): boolean => day >= (firstDay ?? '');
      const dated = sales
        .map((parcel) => ({ parcel, day: stockholmDay(parcel.createdAt) }))
        .filter(({ day }) => isInPeriod(day));
      const months = [...new Set(dated.map(({ day }) => day.slice(0, 7)))].map((month) => ({
        month,
        ...totalsOf(dated.filter(({ day }) => day.startsWith(month)).map(({ parcel }) => parcel)),
      }));
      const parcelIds = new Set(dated.map(({ parcel }) => parcel.id));
      return {
        months,
        topProducts: topProductsOf(lines.filter(({ parcelId }) => parcelIds.has(parcelId))),
        views: [...dailyViews].reduce(
          (views, [day, count]) => views + (isInPeriod(day) ? count : 0),
          0,
        ),
      };
    },
  };
}
