import * as v from 'valibot';
import { ore, type Ore } from '../money';
import { parseInput, problem } from '../validation';
import { priceField } from './listing-form';
import { priceText } from './price-text';

export const PRICE_CHANGES = ['set', 'lower', 'raise'] as const;

export interface PriceChange {
  kind: (typeof PRICE_CHANGES)[number];
  /** A price, or a percentage, as typed. */
  price: string;
}

const percentSchema = v.pipe(
  v.string(),
  v.transform((text) =>
    Number(/^(\d{1,3}(?:[.,]\d{1,2})?)\s*%?$/.exec(text.trim())?.[1]?.replace(',', '.')),
  ),
  v.check((percent) => percent > 0, problem('percent-invalid')),
);

function parsePriceAs<Output>(field: v.GenericSchema<string, Output>, price: string): Output {
  return parseInput(v.object({ price: field }), { price }).price as Output;
}

/** A change by percent is rounded to the öre, and must still give a price within the limits. */
export function changedPrice(current: Ore, { kind, price }: PriceChange): Ore {
  if (kind === 'set') return parsePriceAs(priceField, price);
  const percent = parsePriceAs(percentSchema, price) * (kind === 'lower' ? -1 : 1);
  const changed = ore(Math.round((current * (100 + percent)) / 100));
  // A draft without a price has nothing to change.
  return current && parsePriceAs(priceField, priceText(changed));
}
