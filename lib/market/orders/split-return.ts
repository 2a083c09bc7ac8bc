import { newId } from '@/lib/crypto/web-crypto';
import { ore, totalOf } from '@/lib/domain/money';
import type { OrderLine } from '@/lib/domain/orders/order';
import type { Parcel } from '@/lib/domain/orders/parcel';
import type { ReturnLines } from '@/lib/domain/orders/return-lines';
import { putAll } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { postToLedger, readSums, settleParcel } from '../payments/settle';

const refundedOf = (lines: OrderLine[]): number =>
  totalOf(lines.map((line) => ({ ...line, quantity: line.refundedQuantity })));

/** What the buyer keeps stays in the parcel. The rest becomes a parcel of its own, which is returned. */
export async function splitOffReturn(
  tables: Writer,
  parcel: Parcel,
  lines: ReturnLines,
): Promise<Parcel> {
  if (lines.staying.length === 0) return parcel;
  const subtotal = totalOf(lines.going);
  const fee = ore(Math.round(parcel.fee * (subtotal / parcel.subtotal)));
  const going = { ...parcel, id: newId(), subtotal, fee, splitFrom: parcel.id };
  const staying = {
    ...parcel,
    subtotal: ore(parcel.subtotal - subtotal),
    fee: ore(parcel.fee - fee),
  };
  await putAll(tables, {
    parcels: [staying],
    orderLines: [...lines.staying, ...lines.going.map((line) => ({ ...line, parcelId: going.id }))],
  });

  // Earlier refunds follow their goods, and so does whatever the rest is too small to bear.
  const { refund } = await readSums(tables, parcel);
  const moved = Math.max(refundedOf(lines.going), refund - staying.subtotal);
  await postToLedger(tables, staying, [{ kind: 'refund', amount: ore(-moved) }]);
  await postToLedger(tables, going, [{ kind: 'refund', amount: ore(moved) }]);
  await settleParcel(tables, staying);
  return going;
}
