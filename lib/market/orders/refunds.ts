import { Failure } from '@/lib/domain/failure';
import { ore, sum } from '@/lib/domain/money';
import { refundingAction } from '@/lib/domain/orders/life-cycle';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { parseRefund, refundSchema, type RefundForm } from '@/lib/domain/payments/refund';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { command } from '../operation';
import { postToLedger, readSums, settleParcel } from '../payments/settle';
import { addCaseStep } from './case-writes';
import { applyMove } from './parcel-moves';

/** Refunds some goods or an amount. Refunding all that is left ends the parcel. */
export async function applyRefund(
  tables: Writer,
  parcel: Parcel,
  role: 'seller' | 'admin',
  form: RefundForm & { reason?: string },
): Promise<void> {
  const lines = await tables.find('orderLines', 'parcelId', [parcel.id]);
  const ending = refundingAction({ ...parcel, lines }, role, now());
  const { refund: refunded } = await readSums(tables, parcel);
  if (!ending) throw new Failure('parcel-moved-on');
  if (refunded !== form.refundedBefore) throw new Failure('refunded-meanwhile');

  const left = ore(parcel.subtotal - refunded);
  const postings = parseRefund(form, lines, left);
  await postToLedger(tables, parcel, postings);
  await tables.put(
    'orderLines',
    lines.map((line) => {
      const { quantity = 0 } = postings.find(({ lineId }) => lineId === line.id) ?? {};
      return { ...line, refundedQuantity: line.refundedQuantity + quantity };
    }),
  );

  const amount = sum(postings.map((posting) => posting.amount));
  if (parcel.status === 'disputed')
    await addCaseStep(tables, parcel, { kind: 'refund', by: role, amount });
  if (amount === left) return applyMove(tables, parcel, role, ending, { reason: form.reason });
  await settleParcel(tables, parcel);
  const { orderId, buyerId, sellerId } = parcel;
  for (const id of [buyerId, sellerId]) tables.touch(`orders:${id}`);
  await notify(tables, buyerId, { kind: 'refund', orderId, amount });
  await notify(tables, sellerId, { kind: 'sale-refunded', orderId, amount }, role !== 'seller');
}

export const refundParcel = command({
  access: 'member',
  input: refundSchema,
  async run({ tables, actor }, form) {
    const parcel = await tables.get('parcels', form.parcelId);
    if (parcel?.sellerId !== actor.id) throw new Failure('not-yours');
    await applyRefund(tables, parcel, 'seller', form);
  },
});
