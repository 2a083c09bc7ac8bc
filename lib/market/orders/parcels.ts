import { Failure } from '@/lib/domain/failure';
import { mayReview, type ParcelAction } from '@/lib/domain/orders/life-cycle';
import { reviewSchema, type MoveForm } from '@/lib/domain/orders/parcel-forms';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import { writeAs, type Token } from '../actor';
import { notify } from '../notifications/notify';
import { applyMove } from './parcel-moves';

export function moveParcel(
  token: Token,
  parcelId: string,
  action: ParcelAction,
  form: MoveForm = {},
): Promise<void> {
  return writeAs(token, async (tables, actor) => {
    const parcel = await tables.get('parcels', parcelId);
    if (!parcel || ![parcel.buyerId, parcel.sellerId].includes(actor.id))
      throw new Failure('not-yours');
    await applyMove(tables, parcel, parcel.buyerId === actor.id ? 'buyer' : 'seller', action, form);
  });
}

export function reviewParcel(
  token: Token,
  parcelId: string,
  form: { stars: number; text: string },
): Promise<void> {
  return writeAs(token, async (tables, buyer) => {
    const parcel = await tables.get('parcels', parcelId);
    if (parcel?.buyerId !== buyer.id) throw new Failure('not-yours');
    const hasSeller = await tables.get('accounts', parcel.sellerId);
    if (!hasSeller || !mayReview(parcel)) throw new Failure('parcel-moved-on');
    if (await tables.get('reviews', parcelId)) throw new Failure('already-reviewed');

    const { sellerId, buyerId, orderId } = parcel;
    await tables.put('reviews', {
      ...parseInput(reviewSchema, form),
      parcelId,
      sellerId,
      buyerId,
      createdAt: now(),
    });
    await notify(tables, sellerId, { kind: 'review', personId: buyerId, orderId });
  });
}
