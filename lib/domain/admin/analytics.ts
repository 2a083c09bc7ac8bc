import { addMonths } from '../calendar';
import { ore, sum, type Ore } from '../money';
import { addTime, DAY } from '../time';

export const PERIODS = ['all', '12-months', '3-months', '30-days'] as const;
export type Period = (typeof PERIODS)[number];

/** Revenue and fees are the ledger's, after refunds. An order counts if it has a parcel that is a sale. */
export interface SalesTotals {
  orders: number;
  revenue: Ore;
  fees: Ore;
}

export interface MonthOfSales extends SalesTotals {
  /** `2026-03`, in Stockholm. */
  month: string;
}

export interface TopProduct {
  listingId: string;
  title: string;
  units: number;
  revenue: Ore;
}

/** What the store has summed up for a period. */
export interface Trade {
  /** Those that had sales, in any order. */
  months: MonthOfSales[];
  topProducts: TopProduct[];
  views: number;
}

export interface Analytics extends SalesTotals, Trade {
  averageOrder: Ore;
  /** Orders for each product view, or null without views. */
  conversion: number | null;
  /** Oldest first, without gaps. */
  months: MonthOfSales[];
}

export const TOP_PRODUCT_COUNT = 5;

/** Months are whole calendar months, the current one included. Null for all time. */
export function firstDayOf(period: Period, today: string): string | null {
  if (period === 'all') return null;
  if (period === '30-days') return addTime(`${today}T00:00:00Z`, -29 * DAY).slice(0, 10);
  return `${addMonths(today.slice(0, 7), period === '3-months' ? -2 : -11)}-01`;
}

function addUp(parts: SalesTotals[]): SalesTotals {
  return {
    orders: parts.reduce((count, part) => count + part.orders, 0),
    revenue: sum(parts.map((part) => part.revenue)),
    fees: sum(parts.map((part) => part.fees)),
  };
}

function withoutGaps(sold: MonthOfSales[], days: string[]): MonthOfSales[] {
  const known = [...days.map((day) => day.slice(0, 7)), ...sold.map(({ month }) => month)].sort();
  const [first = '', last = ''] = [known[0], known.at(-1)];
  const months: MonthOfSales[] = [];
  for (let month = first; month <= last; month = addMonths(month, 1)) {
    months.push({ month, ...addUp(sold.filter((sales) => sales.month === month)) });
  }
  return months;
}

export function analyse(trade: Trade, period: Period, today: string): Analytics {
  const { views, topProducts } = trade;
  const totals = addUp(trade.months);
  return {
    ...totals,
    averageOrder: ore(totals.orders && Math.round(totals.revenue / totals.orders)),
    views,
    conversion: views > 0 ? totals.orders / views : null,
    months: withoutGaps(trade.months, [firstDayOf(period, today) ?? today, today]),
    topProducts,
  };
}
