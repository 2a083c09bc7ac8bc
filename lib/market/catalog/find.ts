import type { CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import type { ListingBrief } from '@/lib/domain/catalog/listing';
import type { Page } from '@/lib/domain/paging';
import { toSearch, type Search } from '@/lib/domain/search/query';
import { correctedQuery, doubtfulTerms, endsOf, guessWord } from '@/lib/domain/search/spelling';
import type { Reader } from '@/lib/storage/store';

export interface Wanted {
  filter: CatalogFilter;
  sellerId?: string | null;
  page?: number;
}

interface Found {
  listings: Page<ListingBrief>;
  search: Search;
  /** The corrected query, when it is that which found the listings. */
  searchedFor?: string;
}

async function correct(tables: Reader, text: string, search: Search): Promise<string | null> {
  const guesses = await Promise.all(
    doubtfulTerms(search).map(async (term): Promise<[string, string]> => [
      term.typed,
      guessWord(term, await tables.findWords(endsOf(term.typed))),
    ]),
  );
  return correctedQuery(text, new Map(guesses));
}

/** Searches as typed, and only if that finds nothing, for what was probably meant. */
export async function findListings(
  tables: Reader,
  { filter, sellerId, page = 1 }: Wanted,
): Promise<Found> {
  async function find(searchQuery: string): Promise<Found> {
    const search = toSearch({ ...filter, searchQuery }, sellerId);
    return { search, listings: await tables.searchListings(search, page) };
  }

  const asTyped = await find(filter.searchQuery);
  if (asTyped.listings.total > 0) return asTyped;
  const searchedFor = await correct(tables, filter.searchQuery, asTyped.search);
  if (!searchedFor) return asTyped;
  const corrected = await find(searchedFor);
  return corrected.listings.total > 0 ? { ...corrected, searchedFor } : asTyped;
}
