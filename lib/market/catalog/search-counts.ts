import * as v from 'valibot';
import { filterSchema } from '@/lib/domain/catalog/catalog-filter';
import { tidyLine } from '@/lib/domain/text';
import { command } from '../operation';

/** Only the words and a count are kept: not who searched, nor when. */
export const countSearch = command({
  access: 'anyone',
  input: v.strictObject({ filter: filterSchema }),
  isUncounted: true,
  prepare: ({ setup }, { filter }) =>
    setup.store.read((tables) => tables.searchListings(filter, 1)),
  async run({ tables }, { filter }, results) {
    const term = tidyLine(filter.searchQuery).toLowerCase();
    if (term) await tables.addSearch(term, results.total > 0);
  },
});
