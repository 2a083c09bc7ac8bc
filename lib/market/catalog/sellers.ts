import * as v from 'valibot';
import { isIndexed, loginKey, type SellerProfile } from '@/lib/domain/account/account';
import type { PublicReview } from '@/lib/domain/orders/review';
import { mapPage, type Page } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import { idField, pageField } from '@/lib/domain/validation';
import { query } from '../operation';
import { findSellers, personTopics } from './people';

export const getSellerProfile = query({
  access: 'anyone',
  input: v.strictObject({ username: idField }),
  async run({ tables }, { username }): Promise<SellerProfile | null> {
    const [login] = await tables.find('credentials', 'usernameKey', [loginKey(username)]);
    const account = login && (await tables.get('accounts', login.accountId));
    if (account?.status !== 'active') return null;
    const [seller] = await findSellers(tables, [account.id]);
    return seller
      ? {
          ...seller,
          ...pick(account, 'shopHeader', 'city', 'bio', 'business', 'isAway', 'createdAt'),
          isIndexed: isIndexed(account),
        }
      : null;
  },
  // A seller who comes back has no known id, but mostly brings listings along.
  topics: ({ answer }) => (answer ? personTopics([answer]) : ['catalogue', 'clock']),
});

/** Reviews do not name their writers: that would tell everyone who has bought from whom. */
export const listReviews = query({
  access: 'anyone',
  input: v.strictObject({ sellerId: idField, page: pageField }),
  run: async ({ tables }, { sellerId, page }): Promise<Page<PublicReview>> =>
    mapPage(await tables.page('reviews', 'sellerId,shownAt', [sellerId], page), async (review) =>
      pick(review, 'parcelId', 'stars', 'text', 'answer', 'createdAt'),
    ),
  topics: ({ input }) => [`person:${input.sellerId}`],
});
