import { lineTotal, ore, sum, type Ore } from '../money';
import type { OrderLine } from './order';
import { VAT_PERCENTS, type VatPercent } from './vat-rate';

type TaxedLine = Pick<OrderLine, 'vatRate' | 'unitPrice' | 'quantity' | 'refundedQuantity'>;

/** A parcel's goods at one rate. Prices include VAT. */
export interface VatRow {
  rate: TaxedLine['vatRate'];
  gross: Ore;
  vat: Ore;
  refunded: Ore;
  vatRefunded: Ore;
}

export function isVatPercent(rate: VatRow['rate']): rate is VatPercent {
  return VAT_PERCENTS.some((percent) => percent === rate);
}

function vatIn(gross: number, rate: VatRow['rate']): Ore {
  const percent = isVatPercent(rate) ? Number(rate) : 0;
  return ore(Math.round((gross * percent) / (100 + percent)));
}

/** Divides in proportion. Rounding the running total, rather than each part, loses no öre. */
function apportion(amount: number, weights: number[]): number[] {
  let [left, weightLeft] = [amount, weights.reduce((total, weight) => total + weight, 0)];
  return weights.map((weight) => {
    const part = weight && Math.round(left * (weight / weightLeft));
    [left, weightLeft] = [left - part, weightLeft - weight];
    return part;
  });
}

/**
 * VAT is rounded once for each rate. `refunded` is the ledger's figure: refunded goods count at their
 * own rate, and the rest is spread over what the buyer keeps.
 */
export function vatByRate(lines: TaxedLine[], refunded: Ore): VatRow[] {
  const rows = [...new Set(lines.map(({ vatRate }) => vatRate))].map((rate) => {
    const atRate = lines.filter(({ vatRate }) => vatRate === rate);
    const back = atRate.map((line) => lineTotal({ ...line, quantity: line.refundedQuantity }));
    return { rate, gross: sum(atRate.map(lineTotal)), ofGoods: sum(back) };
  });
  const shares = apportion(
    refunded - sum(rows.map(({ ofGoods }) => ofGoods)),
    rows.map(({ gross, ofGoods }) => gross - ofGoods),
  );
  return rows.map(({ rate, gross, ofGoods }, index) => {
    const back = ore(ofGoods + (shares[index] ?? 0));
    const vat = vatIn(gross, rate);
    return { rate, gross, vat, refunded: back, vatRefunded: ore(vat - vatIn(gross - back, rate)) };
  });
}
