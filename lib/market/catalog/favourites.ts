import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import { withItems } from '@/lib/domain/paging';
import { now } from '@/lib/domain/time';
import { idField, pageField } from '@/lib/domain/validation';
import { deleteByKey } from '@/lib/storage/helpers';
import { command, query } from '../operation';
import { keepShownTo, requirePublicListing } from './listing-access';
import { cardTopics, toCards } from './product-cards';

export const listFavourites = query({
  access: 'member',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables, actor }, { page }) =>
    withItems(await tables.pageFavourites(actor.id, page), async (liked) =>
      toCards(tables, await keepShownTo(tables, liked, actor.id)),
    ),
  topics: ({ answer, actor }) => [
    `favourites:${actor.id}`,
    `blocks:${actor.id}`,
    ...cardTopics(answer.items),
  ],
});

export const setLiked = command({
  access: 'member',
  input: v.strictObject({ listingId: idField, isLiked: v.boolean() }),
  async run({ tables, actor: { id: accountId } }, { listingId, isLiked }) {
    if (!isLiked) return deleteByKey(tables, 'likes', [accountId, listingId]);
    const listing = await requirePublicListing(tables, listingId);
    if (listing.sellerId === accountId) throw new Failure('own-listing');
    await tables.put('likes', { accountId, listingId, createdAt: now() });
  },
});
