import * as v from 'valibot';
import { toCatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { filterSchema } from '@/lib/domain/catalog/filter-schema';
import type { Results } from '@/lib/domain/catalog/listing';
import { languageField } from '@/lib/domain/mail/code';
import { entryMatcher } from '@/lib/domain/search/matching';
import { toSearch } from '@/lib/domain/search/query';
import { suggestionsFrom } from '@/lib/domain/search/suggestions';
import { waysToWiden, type WiderSearch } from '@/lib/domain/search/widening';
import { pageField, queryField } from '@/lib/domain/validation';
import { query } from '../operation';
import { shopField } from './catalog';
import { findListings } from './find';
import { cardTopics, toCardPage } from './product-cards';

const wanted = { filter: v.optional(filterSchema, {}), sellerId: shopField };

export const searchProducts = query({
  access: 'anyone',
  input: v.strictObject({ ...wanted, page: pageField }),
  async run({ tables }, input): Promise<Results> {
    const { listings, search, searchedFor } = await findListings(tables, input);
    const isMatch = entryMatcher(search);
    const cards = await toCardPage(tables, listings, (variant) => isMatch(toCatalogEntry(variant)));
    return searchedFor ? { ...cards, searchedFor } : cards;
  },
  // Any listing's views may change that order, so it is looked at now and then, not at each view.
  topics: ({ answer, input }) => [
    ...cardTopics(answer.items),
    ...(input.filter.sortBy === 'most-viewed' ? (['clock'] as const) : []),
  ],
});

/** For the query exactly as given, which after a correction is `searchedFor`. */
export const listFacets = query({
  access: 'anyone',
  input: v.strictObject(wanted),
  run: ({ tables }, { filter, sellerId }) => tables.countFacets(toSearch(filter, sellerId)),
  topics: () => ['catalogue'],
});

/** For a search that finds nothing: each filter or word without which it would. */
export const listWiderSearches = query({
  access: 'anyone',
  input: v.strictObject(wanted),
  async run({ tables }, { filter, sellerId }): Promise<WiderSearch[]> {
    const tried = await Promise.all(
      waysToWiden(filter).map(async (way) => {
        const { listings } = await findListings(tables, { filter: way.filter, sellerId });
        return { ...way, total: listings.total, isCapped: listings.isCapped ?? false };
      }),
    );
    return tried.filter(({ total }) => total > 0);
  },
  topics: () => ['catalogue'],
});

export const suggest = query({
  access: 'anyone',
  input: v.strictObject({ searchQuery: queryField, sellerId: shopField, language: languageField }),
  async run({ tables }, { searchQuery, sellerId, language }) {
    const filter = { ...NO_FILTER, searchQuery, hideSold: true, sortBy: 'best-match' } as const;
    const { listings, search, searchedFor } = await findListings(tables, { filter, sellerId });
    return suggestionsFrom(searchedFor ?? searchQuery, search, listings.items, language);
  },
  topics: () => ['catalogue'],
});
