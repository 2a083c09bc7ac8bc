import { SERVICE_FEE_PERCENT } from '@/lib/settings';

/** A whole number of öre. 100 öre make one krona (SEK). */
export type Ore = number & { readonly unit: 'öre' };

export function ore(amount: number): Ore {
  if (!Number.isSafeInteger(amount)) throw new RangeError(`Not a whole number of öre: ${amount}`);
  // Adding zero turns −0, which would be shown with its sign, into 0.
  return (amount + 0) as Ore;
}

export function kronor(amount: number): Ore {
  return ore(amount * 100);
}

export function sum(amounts: Ore[]): Ore {
  return ore(amounts.reduce((total, amount) => total + amount, 0));
}

export interface PricedLine {
  unitPrice: Ore;
  quantity: number;
}

export function lineTotal({ unitPrice, quantity }: PricedLine): Ore {
  return ore(unitPrice * quantity);
}

export function totalOf(lines: PricedLine[]): Ore {
  return sum(lines.map(lineTotal));
}

/** What comes off the seller's proceeds, to the nearest öre. */
export function serviceFee(price: Ore): Ore {
  return ore(Math.round((price * SERVICE_FEE_PERCENT) / 100));
}

export function afterFee(price: Ore): Ore {
  return ore(price - serviceFee(price));
}

const AMOUNT = new Intl.NumberFormat('sv-SE', {
  minimumFractionDigits: 2,
  trailingZeroDisplay: 'stripIfInteger',
});

/** `1 299` or `1 299,50`. */
export function formatAmount(amount: Ore): string {
  return AMOUNT.format(amount / 100);
}

export function formatMoney(amount: Ore): string {
  return `${formatAmount(amount)}\u00a0SEK`;
}
