import * as v from 'valibot';
import { filterSchema } from '@/lib/domain/catalog/filter-schema';
import { tidyLine } from '@/lib/domain/text';
import { command } from '../operation';
import { findListings } from './find';

/** Only the words and a count are kept: not who searched, nor when. */
export const countSearch = command({
  access: 'anyone',
  input: v.strictObject({ filter: filterSchema }),
  isUncounted: true,
  prepare: ({ setup }, { filter }) =>
    setup.store.read((tables) => findListings(tables, { filter })),
  async run({ tables }, { filter }, { listings }) {
    const term = tidyLine(filter.searchQuery).toLowerCase();
    if (term) await tables.addSearch(term, listings.total > 0);
  },
});
