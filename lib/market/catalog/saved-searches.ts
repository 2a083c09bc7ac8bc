import { newId } from '@/lib/crypto/web-crypto';
import {
  NO_FILTER,
  writeFilter,
  type CatalogFilter,
  type SavedSearch,
} from '@/lib/domain/catalog/catalog-filter';
import { newestFirst, now } from '@/lib/domain/time';
import { readAs, writeAs, type Token } from '../actor';

export function listSavedSearches(token: Token): Promise<SavedSearch[]> {
  return readAs(token, async (tables, actor) =>
    (await tables.where('savedSearches', 'accountId', actor.id)).sort(newestFirst),
  );
}

/** Saving the same search again changes nothing. */
export function saveSearch(token: Token, filter: CatalogFilter): Promise<void> {
  const tidied = { ...filter, searchQuery: filter.searchQuery.trim(), sortBy: NO_FILTER.sortBy };
  const query = String(new URLSearchParams(writeFilter(tidied)));
  return writeAs(token, async (tables, { id: accountId }) => {
    const saved = await tables.where('savedSearches', 'accountId', accountId);
    if (saved.some((search) => search.query.toLowerCase() === query.toLowerCase())) return;
    await tables.put('savedSearches', { id: newId(), accountId, query, createdAt: now() });
  });
}

export function forgetSearch(token: Token, id: string): Promise<void> {
  return writeAs(token, async (tables, actor) => {
    if ((await tables.get('savedSearches', id))?.accountId === actor.id)
      await tables.delete('savedSearches', id);
  });
}
