import * as v from 'valibot';
import { entryMatcher, toCatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { filterSchema, PRODUCTS_PER_PAGE } from '@/lib/domain/catalog/catalog-filter';
import { idField, listField, pageField } from '@/lib/domain/validation';
import { NO_INPUT, query } from '../operation';
import { keepShownTo } from './listing-access';
import { cardTopics, toCardPage, toGroupCards } from './product-cards';

export const searchProducts = query({
  access: 'anyone',
  input: v.strictObject({ filter: v.optional(filterSchema, {}), page: pageField }),
  async run({ tables }, { filter, page }) {
    const isMatch = entryMatcher(filter);
    const found = await tables.searchListings(filter, page);
    return toCardPage(tables, found, (variant) => isMatch(toCatalogEntry(variant)));
  },
  // Any listing's views may change that order, so it is looked at now and then, not at each view.
  topics: ({ answer, input }) => [
    ...cardTopics(answer.items),
    ...(input.filter.sortBy === 'most-viewed' ? (['clock'] as const) : []),
  ],
});

export const listFacets = query({
  access: 'anyone',
  input: NO_INPUT,
  run: ({ tables }) => tables.listFacets(),
  topics: () => ['catalogue'],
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
