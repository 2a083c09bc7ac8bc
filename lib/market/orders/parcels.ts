import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { mayCorrectTracking, PARCEL_ACTIONS } from '@/lib/domain/orders/life-cycle';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { moveFormSchema, shipmentSchema } from '@/lib/domain/orders/parcel-forms';
import { referenceOf } from '@/lib/domain/reference';
import { listField, idField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { command } from '../operation';
import { findBlock } from '../safety/barriers';
import { applyMove, checkTracking } from './parcel-moves';

export async function requireParty(
  tables: Reader,
  parcelId: string,
  accountId: string,
): Promise<Parcel> {
  const parcel = await tables.get('parcels', parcelId);
  if (!parcel || ![parcel.buyerId, parcel.sellerId].includes(accountId))
    throw new Failure('not-yours');
  return parcel;
}

export const moveParcel = command({
  access: 'member',
  input: v.strictObject({
    parcelId: idField,
    action: v.picklist(PARCEL_ACTIONS),
    ...moveFormSchema.entries,
  }),
  async run({ tables, actor }, { parcelId, action, ...form }) {
    const parcel = await requireParty(tables, parcelId, actor.id);
    await applyMove(tables, parcel, parcel.buyerId === actor.id ? 'buyer' : 'seller', action, form);
  },
});

/** All or none. Those that already have their number are passed over, so it can be sent again. */
export const shipParcels = command({
  access: 'member',
  input: v.strictObject({
    shipments: listField(
      v.strictObject({ parcelId: idField, ...shipmentSchema.entries }),
      LIMITS.parcels,
    ),
  }),
  async run({ tables, actor }, { shipments }) {
    for (const { parcelId, ...shipment } of shipments) {
      const parcel = await tables.get('parcels', parcelId);
      if (parcel?.sellerId !== actor.id) throw new Failure('not-yours');
      if (parcel.status === 'shipped' && parcel.tracking?.number === shipment.trackingNumber)
        continue;
      if (parcel.status !== 'processing' || parcel.paymentHold)
        throw new Failure('not-to-ship', { text: referenceOf(parcel.orderId) });
      await applyMove(tables, parcel, 'seller', 'ship', shipment);
    }
  },
});

export const correctTracking = command({
  access: 'member',
  input: v.strictObject({ parcelId: idField, ...shipmentSchema.entries }),
  async run({ tables, actor: seller }, { parcelId, carrier, trackingNumber: number }) {
    const parcel = await tables.get('parcels', parcelId);
    if (parcel?.sellerId !== seller.id) throw new Failure('not-yours');
    if (!mayCorrectTracking(parcel)) throw new Failure('parcel-moved-on');
    if (parcel.tracking?.carrier === carrier && parcel.tracking.number === number) return;

    const { buyerId, orderId } = parcel;
    await checkTracking(tables, parcel, { carrier, number });
    await tables.put('parcels', { ...parcel, tracking: { carrier, number } });
    // Or a blocked seller could light the buyer's badge at will.
    const isNews = !(await findBlock(tables, seller.id, buyerId));
    await notify(
      tables,
      buyerId,
      { kind: 'tracking-changed', personId: seller.id, orderId },
      isNews,
    );
  },
});
