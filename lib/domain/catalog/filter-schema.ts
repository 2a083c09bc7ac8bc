import * as v from 'valibot';
import { LIMITS } from '../limits';
import { countField, listField, queryField } from '../validation';
import { NO_FILTER, SORTS } from './catalog-filter';
import { CATEGORY_KEYS } from './categories';
import { CONDITIONS } from './listing';

const priceBound = v.optional(v.nullable(countField(0, 999_999_999)), null);
const texts = v.optional(listField(queryField, LIMITS.facetValues), []);

/** A filter from a client. What it leaves out has its default. */
export const filterSchema = v.strictObject({
  searchQuery: v.optional(queryField, NO_FILTER.searchQuery),
  category: v.optional(listField(v.picklist(CATEGORY_KEYS), LIMITS.facetValues), []),
  condition: v.optional(listField(v.picklist(CONDITIONS), LIMITS.facetValues), []),
  size: texts,
  brand: texts,
  colour: texts,
  city: texts,
  minPrice: priceBound,
  maxPrice: priceBound,
  hideSold: v.optional(v.boolean(), NO_FILTER.hideSold),
  sortBy: v.optional(v.picklist(SORTS), NO_FILTER.sortBy),
});
