import { sum, type Ore } from '../money';
import { feesOf, revenueOf, shareOf, sumsOf, type Entry } from './ledger';

/** A seller is reported for this many sales in a year, or for more than this many euros. */
export const DAC7 = { sales: 30, euros: 2000 };

export interface Trading {
  sales: number;
  /** After refunds and our fee. */
  proceeds: Ore;
  fees: Ore;
}

export interface SellerYear extends Trading {
  /** Four, by the day of the sale. */
  quarters: Trading[];
  isOverThreshold: boolean;
  /** The provider's names for the accounts that were paid. */
  payees: string[];
}

export interface SellerYearRow extends SellerYear {
  sellerId: string;
  /** Empty for an erased account, which the provider still knows by its `payees`. */
  username: string;
  email: string;
  businessName: string;
  organisationNumber: string;
}

const quarterOf = ({ soldOn }: Entry): number => Math.floor((Number(soldOn.slice(5, 7)) - 1) / 3);

function tradingOf(entries: Entry[]): Trading {
  const revenues = new Map<string, number>();
  for (const entry of entries)
    revenues.set(entry.orderId, (revenues.get(entry.orderId) ?? 0) + revenueOf(sumsOf([entry])));
  const sums = sumsOf(entries);
  return {
    sales: [...revenues.values()].filter((revenue) => revenue > 0).length,
    proceeds: shareOf(sums),
    fees: feesOf(sums),
  };
}

/** `entries` are one seller's, for the sales of one year. `euro` is what one costs, in kronor. */
export function sellerYearOf(entries: Entry[], euro: number): SellerYear {
  const quarters = [0, 1, 2, 3].map((quarter) =>
    tradingOf(entries.filter((entry) => quarterOf(entry) === quarter)),
  );
  const sales = quarters.reduce((count, quarter) => count + quarter.sales, 0);
  const proceeds = sum(quarters.map((quarter) => quarter.proceeds));
  return {
    ...{ quarters, sales, proceeds, fees: sum(quarters.map((quarter) => quarter.fees)) },
    isOverThreshold: sales >= DAC7.sales || proceeds > Math.round(DAC7.euros * euro * 100),
    payees: [...new Set(entries.flatMap(({ payee }) => payee ?? []))],
  };
}
