import * as v from 'valibot';
import { Failure } from '../failure';
import { LIMITS } from '../limits';
import { kronor, lineTotal, ore, sum, type Ore } from '../money';
import { type OrderLine, unitsLeft } from '../orders/order';
import { lineUnitsField } from '../orders/parcel-forms';
import { parsePrice } from '../selling/price-text';
import { countField, idField, textField, type Problem } from '../validation';
import type { Posting } from './parcel-books';

/** Goods, an amount, or both. */
export const refundSchema = v.strictObject({
  parcelId: idField,
  lines: v.optional(lineUnitsField, []),
  amount: v.optional(textField(), ''),
  /** What had been refunded when this was asked for, so that nothing is refunded twice by mistake. */
  refundedBefore: countField(0, kronor(LIMITS.priceMax) * LIMITS.stockMax * LIMITS.cartLines),
});

export type RefundForm = v.InferOutput<typeof refundSchema>;

const refuse = (field: string, problem: Problem): Failure =>
  new Failure('invalid-input', { field, problem });

function readAmount(text: string): Ore {
  if (text.trim() === '') return ore(0);
  const amount = parsePrice(text);
  if (typeof amount === 'string') throw refuse('amount', `price-${amount}`);
  if (amount < 0) throw refuse('amount', 'refund-empty');
  return amount;
}

/** The refund that a form asks for. It is refused unless it fits in what is `left` of the price. */
export function parseRefund(
  form: Pick<RefundForm, 'lines' | 'amount'>,
  lines: OrderLine[],
  left: Ore,
): Posting[] {
  if (form.lines.some(({ lineId }) => !lines.some(({ id }) => id === lineId)))
    throw new Failure('parcel-moved-on');
  const ofGoods = lines.map((line): Posting => {
    const asked = form.lines.filter(({ lineId }) => lineId === line.id);
    const quantity = asked.reduce((units, part) => units + part.quantity, 0);
    if (quantity > unitsLeft(line)) throw refuse('lines', 'refund-quantity');
    return { kind: 'refund', amount: lineTotal({ ...line, quantity }), lineId: line.id, quantity };
  });
  const postings = [...ofGoods, { kind: 'refund', amount: readAmount(form.amount) } as const];
  const total = sum(postings.map(({ amount }) => amount));
  if (total === 0) throw refuse('amount', 'refund-empty');
  if (total > left) throw new Failure('refund-too-large', { count: left });
  return postings.filter(({ amount }) => amount > 0);
}
