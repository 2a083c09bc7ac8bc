import * as v from 'valibot';
import { mentions } from '@/lib/domain/account/mentions';
import { Failure } from '@/lib/domain/failure';
import { leadsPastShop } from '@/lib/domain/moderation/flags';
import { mayReview } from '@/lib/domain/orders/life-cycle';
import { reviewSchema } from '@/lib/domain/orders/review';
import { paragraphs } from '@/lib/domain/text-fields';
import { now } from '@/lib/domain/time';
import { idField, problem } from '@/lib/domain/validation';
import { notify } from '../notifications/notify';
import { command } from '../operation';
import { findBlock } from '../safety/barriers';

export const reviewParcel = command({
  access: 'member',
  input: v.strictObject({ parcelId: idField, ...reviewSchema.entries }),
  async run({ tables, actor: buyer }, { parcelId, stars, text }) {
    const parcel = await tables.get('parcels', parcelId);
    if (parcel?.buyerId !== buyer.id) throw new Failure('not-yours');
    const hasSeller = await tables.get('accounts', parcel.sellerId);
    if (!hasSeller || !mayReview(parcel)) throw new Failure('parcel-moved-on');
    if (await tables.get('reviews', parcelId)) throw new Failure('already-reviewed');

    const { sellerId, buyerId, orderId } = parcel;
    // The stars stand, or a seller could block a bad review away.
    if (text && (await findBlock(tables, buyerId, sellerId))) throw new Failure('stars-only');
    await tables.put('reviews', { parcelId, sellerId, buyerId, stars, text, createdAt: now() });
    await notify(tables, sellerId, { kind: 'review', personId: buyerId, orderId });
  },
});

/** The seller's public answer. Another replaces it, and an empty one takes it away. */
export const answerReview = command({
  access: 'member',
  input: v.strictObject({ parcelId: idField, answer: paragraphs() }),
  async run({ tables, actor }, { parcelId, answer }) {
    const review = await tables.get('reviews', parcelId);
    if (review?.sellerId !== actor.id || review.isRemoved) throw new Failure('not-yours');
    const buyer = await tables.get('accounts', review.buyerId);
    const to = (await tables.get('parcels', parcelId))?.shipTo;
    // The seller knows who wrote the review, and nobody else is to.
    const details = [buyer?.username, to?.name, to?.address, buyer?.email];
    if (details.some((detail) => detail && mentions(answer, detail)))
      throw new Failure('invalid-input', {
        field: 'answer',
        problem: problem('answer-names-buyer'),
      });
    if (leadsPastShop(answer))
      throw new Failure('invalid-input', { field: 'answer', problem: problem('answer-leads-out') });
    await tables.put('reviews', { ...review, answer: answer || undefined });
  },
});
