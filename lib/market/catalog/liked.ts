import * as v from 'valibot';
import { PRODUCTS_PER_PAGE } from '@/lib/domain/catalog/catalog-filter';
import { idField, listField } from '@/lib/domain/validation';
import { query } from '../operation';

/** Those of a grid's listings that the member has liked. */
export const listLiked = query({
  access: 'member',
  input: v.strictObject({ listingIds: listField(idField, PRODUCTS_PER_PAGE) }),
  async run({ tables, actor }, { listingIds }) {
    const keys = listingIds.map((listingId): [string, string] => [actor.id, listingId]);
    return (await tables.getMany('likes', keys)).map(({ listingId }) => listingId);
  },
  topics: ({ actor }) => [`favourites:${actor.id}`],
});
