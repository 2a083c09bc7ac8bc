import { lineTotal, ore, sum, type Ore } from '../money';
import type { OrderLine } from '../orders/order';
import { isSale, type Parcel } from '../orders/parcel';
import { addTime, DAY, stockholmDay, type Instant } from '../time';

export const PERIODS = ['all', '12-months', '3-months', '30-days'] as const;

export type Period = (typeof PERIODS)[number];

interface Totals {
  orders: number;
  revenue: Ore;
  fees: Ore;
}

export interface Analytics extends Totals {
  averageOrder: Ore;
  views: number;
  /** Orders for each product view, or null without views. */
  conversion: number | null;
  /** Oldest first, without gaps. */
  months: (Totals & { month: string })[];
  topProducts: { listingId: string; title: string; units: number; revenue: Ore }[];
}

interface Trade {
  parcels: Parcel[];
  lines: OrderLine[];
  dailyViews: { day: string; count: number }[];
}

const TOP_COUNT = 5;

function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01T00:00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

/** Months are whole calendar months, the current one included. Empty for all time. */
function firstDayOf(period: Period, today: string): string {
  if (period === 'all') return '';
  if (period === '30-days') return addTime(`${today}T00:00:00Z`, -29 * DAY).slice(0, 10);
  return `${addMonths(today.slice(0, 7), period === '3-months' ? -2 : -11)}-01`;
}

export function totalsOf(sales: Parcel[]): Totals {
  return {
    orders: new Set(sales.map((parcel) => parcel.orderId)).size,
    revenue: sum(sales.map((parcel) => parcel.subtotal)),
    fees: sum(sales.map((parcel) => parcel.fee)),
  };
}

function topProducts(lines: OrderLine[]): Analytics['topProducts'] {
  const products = new Map<string, Analytics['topProducts'][number]>();
  for (const line of lines) {
    const { listingId, title } = line;
    const { units = 0, revenue = 0 } = products.get(listingId) ?? {};
    products.set(listingId, {
      listingId,
      title,
      units: units + line.quantity,
      revenue: ore(revenue + lineTotal(line)),
    });
  }
  return [...products.values()].sort((a, b) => b.revenue - a.revenue).slice(0, TOP_COUNT);
}

/** Only parcels that are sales count, and days and months are Stockholm's. */
export function analyse(
  { parcels, lines, dailyViews }: Trade,
  period: Period,
  at: Instant,
): Analytics {
  const today = stockholmDay(at);
  const firstDay = firstDayOf(period, today);
  const dated = parcels
    .filter(isSale)
    .map((parcel) => ({ ...parcel, day: stockholmDay(parcel.createdAt) }))
    .filter(({ day }) => day >= firstDay);
  const days = [firstDay || today, today, ...dated.map(({ day }) => day)].sort();

  const months: Analytics['months'] = [];
  for (
    let month = (days[0] ?? today).slice(0, 7);
    month <= (days.at(-1) ?? today);
    month = addMonths(month, 1)
  ) {
    months.push({ month, ...totalsOf(dated.filter(({ day }) => day.startsWith(month))) });
  }

  const totals = totalsOf(dated);
  const views = dailyViews.reduce(
    (total, { day, count }) => total + (day >= firstDay ? count : 0),
    0,
  );
  const parcelIds = new Set(dated.map(({ id }) => id));
  return {
    ...totals,
    averageOrder: ore(totals.orders && Math.round(totals.revenue / totals.orders)),
    views,
    conversion: views > 0 ? totals.orders / views : null,
    months,
    topProducts: topProducts(lines.filter((line) => parcelIds.has(line.parcelId))),
  };
}
