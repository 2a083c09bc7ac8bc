import { booksOfPastSale } from '@/lib/domain/payments/past-sales';
import type { Instant } from '@/lib/domain/time';
import type { Rows } from '@/lib/storage/tables/tables';
import { sampleDailyViews, sampleLikes, sampleListings, sampleViewTotals } from './listings';
import { sampleNotifications } from './notifications';
import { sampleOrders } from './orders';
import { sampleAccounts, sampleCredentials } from './people';
import { sampleTalk } from './talk';

/** What a new database starts with, dated back from `today`. */
export function sampleRows(today: Instant): Rows {
  const accounts = sampleAccounts(today);
  const listings = sampleListings(today, accounts);
  const sales = sampleOrders(today, accounts, listings);
  const parcels = sales.flatMap((sale) => sale.parcels);
  const books = sales.flatMap(({ parcels: sold, lines }) =>
    sold.map((parcel) => booksOfPastSale({ ...parcel, lines }, today)),
  );
  return {
    meta: [{ key: 'seeded', at: today }],
    ...sampleTalk(today),
    accounts,
    credentials: accounts.map(sampleCredentials),
    listings,
    viewTotals: sampleViewTotals(),
    dailyViews: sampleDailyViews(today),
    likes: sampleLikes(today, accounts, listings),
    orders: sales.map((sale) => sale.order),
    parcels,
    ledger: books.flatMap(({ ledger }) => ledger),
    jobs: books.flatMap(({ jobs }) => jobs),
    notifications: sampleNotifications(parcels),
    orderLines: sales.flatMap((sale) => sale.lines),
    reviews: sales.flatMap((sale) => sale.reviews),
  };
}
