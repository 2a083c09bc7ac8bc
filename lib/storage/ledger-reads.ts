import type { MonthOfSales } from '@/lib/domain/admin/analytics';
import { sum } from '@/lib/domain/money';
import {
  ENTRY_KINDS,
  feesOf,
  revenueOf,
  sumsBy,
  type EntryKind,
} from '@/lib/domain/payments/ledger';
import { PROVIDER_NAMES } from '@/lib/domain/payments/provider';
import type { LedgerReads } from './named';
import type { RowReads } from './store';
import { EVERYONE, type TallyReads } from './tallies';

// Both stores sum the ledger from their tallies.

export function ledgerReads({
  rows,
  tallies,
}: {
  rows: RowReads;
  tallies: TallyReads;
}): LedgerReads {
  const reads: LedgerReads = {
    async sumLedger(providers, sellerId = EVERYONE) {
      const subjects = providers.map((provider) => `${provider}/${sellerId}`);
      const amountOf = await tallies.read('ledger', ENTRY_KINDS, subjects);
      return sumsBy((kind) => subjects.reduce((total, of) => total + amountOf(kind, of), 0));
    },

    readSellerFigures: async (sellerId) => ({
      activeListings: await tallies.get('listings', 'available', sellerId),
      totalSales: revenueOf(await reads.sumLedger(PROVIDER_NAMES, sellerId)),
      parcelsToShip: await rows.count('parcels', 'sellerId,deskTab,createdAt', [
        sellerId,
        'toShip',
      ]),
    }),
  };
  return reads;
}

const SALES_KINDS: EntryKind[] = ['sale', 'refund', 'withdrawal', 'fee', 'fee-refund'];

/** `undone` counts the orders that have no sale left, by their day. */
export async function sumMonths(
  tallies: TallyReads,
  undone: Map<string, number>,
  firstDay: string | null,
): Promise<MonthOfSales[]> {
  const placed = await tallies.all('orders', 'daily');
  const amounts = new Map<EntryKind, Map<string, number>>();
  for (const kind of SALES_KINDS) amounts.set(kind, await tallies.all('ledger', `daily-${kind}`));

  const days = [...placed.keys()].filter((day) => day >= (firstDay ?? ''));
  const months = [...new Set(days.map((day) => day.slice(0, 7)))].map((month) => {
    const inMonth = days.filter((day) => day.startsWith(month));
    const addUp = (daily?: Map<string, number>): number =>
      inMonth.reduce((total, day) => total + (daily?.get(day) ?? 0), 0);
    const sums = sumsBy((kind) => addUp(amounts.get(kind)));
    return {
      month,
      orders: addUp(placed) - addUp(undone),
      revenue: revenueOf(sums),
      fees: feesOf(sums),
    };
  });
  return months.filter(({ orders }) => orders > 0);
}

export async function sumAllSales(
  tallies: TallyReads,
  undone: Map<string, number>,
): Promise<Pick<MonthOfSales, 'orders' | 'revenue'>> {
  const months = await sumMonths(tallies, undone, null);
  return {
    orders: months.reduce((count, { orders }) => count + orders, 0),
    revenue: sum(months.map(({ revenue }) => revenue)),
  };
}
