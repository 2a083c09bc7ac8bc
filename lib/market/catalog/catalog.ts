import * as v from 'valibot';
import { PRODUCTS_PER_PAGE } from '@/lib/domain/catalog/catalog-filter';
import { CATEGORY_KEYS, settingOf } from '@/lib/domain/catalog/categories';
import { ARRIVALS_COUNT, isForSale } from '@/lib/domain/catalog/listing';
import { newestFirst } from '@/lib/domain/time';
import { idField, listField, pageField } from '@/lib/domain/validation';
import { NO_INPUT, query } from '../operation';
import { keepShownTo } from './listing-access';
import { cardTopics, toCardPage, toGroupCards } from './product-cards';

/** One seller's goods, or with null everyone's. */
export const shopField = v.optional(v.nullable(idField), null);

/** Everything on show, newest first. */
export const listProducts = query({
  access: 'anyone',
  input: v.strictObject({ sellerId: shopField, page: pageField }),
  run: async ({ tables }, { sellerId, page }) =>
    toCardPage(tables, await tables.pageShelf(sellerId, page)),
  topics: ({ answer }) => cardTopics(answer.items),
});

/** The newest goods that can be bought. */
export const listArrivals = query({
  access: 'anyone',
  input: NO_INPUT,
  async run({ tables }) {
    const newest = await Promise.all(
      CATEGORY_KEYS.map((category) => tables.listForSale(category, ARRIVALS_COUNT)),
    );
    // No category finds the goods of one that has been removed, so they come only to fill the row.
    if (newest.flat().length < ARRIVALS_COUNT) {
      const { items } = await tables.pageShelf(null, 1);
      newest.push(items.filter((each) => isForSale(each) && !settingOf(each.category)));
    }
    return toGroupCards(tables, newest.flat().sort(newestFirst).slice(0, ARRIVALS_COUNT));
  },
  topics: ({ answer }) => cardTopics(answer),
});

/** The cards of those of the listings that are on show to the visitor, in the order given. */
export const listCards = query({
  access: 'anyone',
  input: v.strictObject({ listingIds: listField(idField, PRODUCTS_PER_PAGE) }),
  run: async ({ tables, actor }, { listingIds }) =>
    toGroupCards(
      tables,
      await keepShownTo(tables, await tables.getMany('listings', listingIds), actor.id),
    ),
  topics: ({ answer, actor }) => [`blocks:${actor.id}`, ...cardTopics(answer)],
});
