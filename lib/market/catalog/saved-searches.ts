import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import { NO_FILTER, writeFilter } from '@/lib/domain/catalog/catalog-filter';
import { filterSchema } from '@/lib/domain/catalog/filter-schema';
import type { SavedSearch } from '@/lib/domain/catalog/saved-search';
import { fold } from '@/lib/domain/catalog/search';
import { requireRoom } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { pick } from '@/lib/domain/pick';
import { hooksOfSearch } from '@/lib/domain/search/hooks';
import { now } from '@/lib/domain/time';
import { idField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { command, NO_INPUT, query } from '../operation';

async function findSaved(tables: Reader, accountId: string): Promise<SavedSearch[]> {
  return (await tables.find('savedSearches', 'accountId,createdAt', [accountId])).reverse();
}

export const listSavedSearches = query({
  access: 'member',
  input: NO_INPUT,
  run: async ({ tables, actor }) =>
    (await findSaved(tables, actor.id)).map((search) => pick(search, 'id', 'query', 'createdAt')),
  topics: ({ actor }) => [`favourites:${actor.id}`],
});

/** The same for two searches that differ only in case, or in the order of their filters. */
const essenceOf = (params: string): string =>
  [...new URLSearchParams(params)].map(String).map(fold).sort().join('\n');

/** Saving the same search again changes nothing. */
export const saveSearch = command({
  access: 'member',
  input: v.strictObject({ filter: filterSchema }),
  async run({ tables, actor: { id: accountId } }, { filter }) {
    const tidied = { ...filter, searchQuery: filter.searchQuery.trim(), sortBy: NO_FILTER.sortBy };
    const params = String(writeFilter(tidied));
    const saved = await findSaved(tables, accountId);
    if (saved.some((search) => essenceOf(search.query) === essenceOf(params))) return;
    requireRoom(saved.length, LIMITS.savedSearches);
    await tables.put('savedSearches', {
      id: newId(),
      accountId,
      query: params,
      hooks: hooksOfSearch({ query: params }),
      createdAt: now(),
    });
  },
});

export const forgetSearch = command({
  access: 'member',
  input: v.strictObject({ searchId: idField }),
  async run({ tables, actor }, { searchId }) {
    const search = await tables.get('savedSearches', searchId);
    if (search?.accountId === actor.id) await tables.delete('savedSearches', search);
  },
});
