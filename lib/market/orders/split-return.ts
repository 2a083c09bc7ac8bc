import { newId } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { ore, totalOf } from '@/lib/domain/money';
import type { OrderLine } from '@/lib/domain/orders/order';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { withdrawalRight } from '@/lib/domain/orders/withdrawal';
import { putAll } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { postToLedger, readSums, settleParcel } from '../payments/settle';

/** Opened goods stay in the parcel. The rest become a parcel of their own, which is returned. */
export async function splitOffReturn(
  tables: Writer,
  parcel: Parcel,
  lines: OrderLine[],
  openedIds: string[],
): Promise<Parcel> {
  const opened = lines.filter(
    (line) => openedIds.includes(line.id) && withdrawalRight(line) === 'while-sealed',
  );
  if (opened.length === 0) return parcel;
  const returned = lines.filter((line) => !opened.includes(line));
  if (returned.length === 0) throw new Failure('all-opened');

  const subtotal = totalOf(returned);
  const fee = ore(Math.round(parcel.fee * (subtotal / parcel.subtotal)));
  const going = { ...parcel, id: newId(), subtotal, fee, splitFrom: parcel.id };
  const staying = {
    ...parcel,
    subtotal: ore(parcel.subtotal - subtotal),
    fee: ore(parcel.fee - fee),
  };
  await putAll(tables, {
    parcels: [staying],
    orderLines: [
      ...opened.map((line) => ({ ...line, isOpened: true })),
      ...returned.map((line) => ({ ...line, parcelId: going.id })),
    ],
  });

  // Earlier refunds follow their goods, and so does whatever the rest is too small to bear.
  const ofGoods = totalOf(returned.map((line) => ({ ...line, quantity: line.refundedQuantity })));
  const moved = Math.max(ofGoods, (await readSums(tables, parcel)).refund - staying.subtotal);
  await postToLedger(tables, staying, [{ kind: 'refund', amount: ore(-moved) }]);
  await postToLedger(tables, going, [{ kind: 'refund', amount: ore(moved) }]);
  await settleParcel(tables, staying);
  return going;
}
