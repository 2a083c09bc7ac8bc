import { oneOfEachGroup } from '@/lib/domain/catalog/catalog-entry';
import { PRODUCTS_PER_PAGE } from '@/lib/domain/catalog/catalog-filter';
import { BRIEF_FIELDS } from '@/lib/domain/catalog/listing';
import { paginate } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import { countFacets } from '@/lib/domain/search/facets';
import { entryMatcher } from '@/lib/domain/search/matching';
import { byBestMatch } from '@/lib/domain/search/ranking';
import { MOST_KNOWN_WORDS } from '@/lib/domain/search/spelling';
import type { SearchReads } from '../named';
import { candidatesFor } from './candidates';
import type { Scope } from './scope';
import { entriesIn, views, vocabulary } from './search-index';

export { loadEntries } from './search-index';

const withAnyDots = (letters: string): string =>
  letters.replaceAll('a', '[aåä]').replaceAll('o', '[oö]');

export function searchReads(scope: Scope): SearchReads {
  return {
    async searchListings(search, page) {
      const isRanked = search.sortBy === 'best-match';
      const sorted = entriesIn(scope, isRanked ? 'newest' : search.sortBy);
      scope.views = views;
      const matches = oneOfEachGroup(candidatesFor(search, sorted).filter(entryMatcher(search)));
      const ordered = isRanked ? byBestMatch(matches, search) : matches;
      const found = paginate(ordered, page, PRODUCTS_PER_PAGE);
      return { ...found, items: found.items.map((entry) => pick(entry, ...BRIEF_FIELDS)) };
    },

    countFacets: async (search) =>
      countFacets(candidatesFor(search, entriesIn(scope, 'newest')), search),

    async findWords({ first, last }) {
      // The vocabulary is loaded with the entries.
      entriesIn(scope, 'newest');
      const hasEnds = new RegExp(`^${withAnyDots(first)}|${withAnyDots(last)}$`);
      return [...vocabulary]
        .filter(([word]) => hasEnds.test(word))
        .sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1))
        .slice(0, MOST_KNOWN_WORDS)
        .map(([word]) => word);
    },
  };
}
