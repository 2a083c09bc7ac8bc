import * as v from 'valibot';
import { priceFor } from '@/lib/domain/cart/cart';
import {
  toVariantChoice,
  isPublic,
  isRelatedTo,
  isSold,
  RELATED_COUNT,
  toProduct,
  type Product,
} from '@/lib/domain/catalog/listing';
import { now, stockholmDay } from '@/lib/domain/time';
import { idField } from '@/lib/domain/validation';
import { findUsableOffer } from '../cart/cart-lines';
import { command, query } from '../operation';
import { findMembers } from './groups';
import { personTopics } from './people';
import { toGroupCards, cardTopics, toCards } from './product-cards';

const aboutListing = v.strictObject({ listingId: idField });

/** Null when there is no such listing, or none that this visitor may see. */
export const getProduct = query({
  access: 'anyone',
  input: aboutListing,
  async run({ tables, actor: { account } }, { listingId }): Promise<Product | null> {
    const listing = await tables.get('listings', listingId);
    if (!listing || !(isPublic(listing) || listing.sellerId === account?.id)) return null;

    const [[card], members, likes, like, offer] = await Promise.all([
      toCards(tables, [listing]),
      findMembers(tables, listing),
      tables.count('likes', 'listingId', [listingId]),
      account && tables.get('likes', [account.id, listingId]),
      account && findUsableOffer(tables, account.id, listingId),
    ]);
    // Afterwards, when the store has the row already.
    const seller = await tables.get('accounts', listing.sellerId);
    const isLiked = Boolean(like);
    const offerPrice = offer && !isSold(listing) ? priceFor(listing, offer) : null;
    const variants = members.length > 1 ? members.map(toVariantChoice) : [];
    const rest = { variants, business: seller?.business ?? null, likes, isLiked, offerPrice };
    return card ? toProduct(listing, card, rest) : null;
  },
  topics: ({ answer, actor, input: { listingId } }) => [
    `listing:${listingId}`,
    `stats:${listingId}`,
    `listing:${answer?.leadId ?? listingId}`,
    `stats:${answer?.leadId ?? listingId}`,
    `offers:${actor.id}`,
    ...(answer?.offerPrice ? (['clock'] as const) : []),
    ...personTopics([answer?.seller ?? null]),
  ],
});

export const listRelated = query({
  access: 'anyone',
  input: aboutListing,
  async run({ tables }, { listingId }) {
    const listing = await tables.get('listings', listingId);
    if (!listing || !isPublic(listing)) return [];
    // One more, since its own group may be among them.
    const newest = await tables.listForSale(listing.category, RELATED_COUNT + 1);
    const others = newest.filter((other) => isRelatedTo(listing, other));
    return toGroupCards(tables, others.slice(0, RELATED_COUNT));
  },
  topics: ({ answer }) => cardTopics(answer),
});

/** A seller looking at their own listing is no view. */
export const recordView = command({
  access: 'anyone',
  input: aboutListing,
  isUncounted: true,
  async run({ tables, actor }, { listingId }) {
    const listing = await tables.get('listings', listingId);
    if (!listing || !isPublic(listing) || listing.sellerId === actor.id) return;
    await tables.addView(listing.leadId, stockholmDay(now()));
  },
});
