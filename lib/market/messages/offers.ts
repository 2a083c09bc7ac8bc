import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import { isSold, type Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import {
  isAddressedTo,
  isDoubtfulCounter,
  mayAnswer,
  mayRedo,
  mayWithdraw,
  OFFER_LIFETIME,
  offerState,
  type Offer,
} from '@/lib/domain/messages/offer';
import type { Ore } from '@/lib/domain/money';
import { priceField } from '@/lib/domain/selling/listing-form';
import { addTime, now } from '@/lib/domain/time';
import { idField } from '@/lib/domain/validation';
import type { Reader, Writer } from '@/lib/storage/store';
import { applyOfferToCart } from '../cart/cart-merging';
import { requirePublicListing } from '../catalog/listing-access';
import { notify } from '../notifications/notify';
import { command } from '../operation';
import { findBarrier, requireReachable } from '../safety/barriers';
import { ensureThread, postMessage } from './thread-writes';

async function requireForSale(tables: Reader, listingId: string): Promise<Listing> {
  const listing = await requirePublicListing(tables, listingId);
  if (isSold(listing)) throw new Failure('listing-sold');
  return listing;
}

/** A buyer and a seller have one open offer on a listing at a time: a new one replaces it. */
async function propose(
  tables: Writer,
  listingId: string,
  buyerId: string,
  by: string,
  price: Ore,
): Promise<void> {
  const { sellerId, price: askingPrice } = await requireForSale(tables, listingId);
  const to = by === buyerId ? sellerId : buyerId;
  const side = await ensureThread(tables, by, to);

  if (price > askingPrice) throw new Failure('offer-too-high');

  for (const earlier of await tables.find('offers', 'buyerId,listingId', [buyerId, listingId])) {
    const state = offerState(earlier, now());
    if (state === 'accepted') throw new Failure('offer-already-accepted');
    if (state === 'open') await tables.put('offers', { ...earlier, status: 'replaced' });
  }

  const { threadId } = side;
  const times = { createdAt: now(), expiresAt: addTime(now(), OFFER_LIFETIME) };
  const id = newId();
  await tables.put('offers', {
    id,
    threadId,
    listingId,
    buyerId,
    sellerId,
    proposedBy: by,
    price,
    status: 'open',
    ...times,
  });
  await postMessage(tables, side, { listingId, offerId: id });
  await notify(tables, to, {
    kind: 'offer-received',
    personId: by,
    listingId,
    threadId,
    amount: price,
  });
}

async function requireAnswerable(
  tables: Reader,
  offerId: string,
  accountId: string,
): Promise<Offer> {
  const offer = await tables.get('offers', offerId);
  if (!offer || !mayAnswer(offer, accountId, now())) throw new Failure('offer-closed');
  await requireReachable(tables, accountId, offer.proposedBy);
  return offer;
}

export const makeOffer = command({
  access: 'member',
  input: v.strictObject({ listingId: idField, price: priceField }),
  run: ({ tables, actor }, { listingId, price }) =>
    propose(tables, listingId, actor.id, actor.id, price),
});

/** Answers the other's offer, or takes the place of one's own that was withdrawn. */
export const counterOffer = command({
  access: 'member',
  input: v.strictObject({
    offerId: idField,
    price: priceField,
    /** The price is meant, although it is worse for the caller than the offer that it answers. */
    isMeant: v.optional(v.boolean(), false),
  }),
  async run({ tables, actor }, { offerId, price, isMeant }) {
    const own = await tables.get('offers', offerId);
    if (own && mayRedo(own, actor.id, now()))
      return propose(tables, own.listingId, own.buyerId, actor.id, price);
    const offer = await requireAnswerable(tables, offerId, actor.id);
    await propose(tables, offer.listingId, offer.buyerId, actor.id, price);
    // Last, so that nobody is asked about a price that would then be refused.
    if (isDoubtfulCounter(offer, price) && !isMeant) throw new Failure('counter-doubtful');
  },
});

export const withdrawOffer = command({
  access: 'member',
  input: v.strictObject({ offerId: idField }),
  async run({ tables, actor }, { offerId }) {
    const offer = await tables.get('offers', offerId);
    if (offer?.proposedBy === actor.id && offer.status === 'withdrawn') return;
    if (!offer || !mayWithdraw(offer, actor.id, now())) throw new Failure('offer-closed');
    await tables.put('offers', { ...offer, status: 'withdrawn' });
    const { listingId, threadId, price: amount, buyerId, sellerId } = offer;
    const to = actor.id === buyerId ? sellerId : buyerId;
    if (await findBarrier(tables, actor.id, to)) return;
    await notify(tables, to, {
      kind: 'offer-withdrawn',
      personId: actor.id,
      listingId,
      threadId,
      amount,
    });
  },
});

export const answerOffer = command({
  access: 'member',
  input: v.strictObject({ offerId: idField, status: v.picklist(['accepted', 'declined']) }),
  async run({ tables, actor }, { offerId, status }) {
    const earlier = await tables.get('offers', offerId);
    // The same answer again is a second tap, and no fault.
    if (earlier?.status === status && isAddressedTo(earlier, actor.id)) return;
    const offer = await requireAnswerable(tables, offerId, actor.id);
    const { listingId, threadId, price: amount } = offer;
    await tables.put('offers', { ...offer, status, expiresAt: addTime(now(), OFFER_LIFETIME) });
    if (status === 'accepted') {
      await requireForSale(tables, listingId);
      await applyOfferToCart(tables, offer.buyerId, listingId);
    }
    const event = { personId: actor.id, listingId, threadId, amount };
    await notify(tables, offer.proposedBy, { ...event, kind: `offer-${status}` });
  },
});
