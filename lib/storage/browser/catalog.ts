import {
  entryMatcher,
  facetsOf,
  oneOfEachGroup,
  type CatalogEntry,
} from '@/lib/domain/catalog/catalog-entry';
import { PRODUCTS_PER_PAGE, writeFilter, type Facets } from '@/lib/domain/catalog/catalog-filter';
import { isPublic, isRelatedTo } from '@/lib/domain/catalog/listing';
import type { SavedSearch } from '@/lib/domain/catalog/saved-search';
import { paginate } from '@/lib/domain/paging';
import type { CatalogReads } from '../named';
import { EVERYONE } from '../tallies';
import { BATCH_SIZE } from './idb';
import { pageBack, walkBack } from './rows';
import { pageOfEntries, type Scope } from './scope';

const knownFacets = new WeakMap<CatalogEntry[], Facets>();

export function catalogReads(scope: Scope): CatalogReads {
  const { tx, rows, tallies, entries } = scope;
  const size = PRODUCTS_PER_PAGE;

  return {
    async searchListings(filter, page) {
      const isUnfiltered = Object.keys(writeFilter(filter)).length === 0;
      const total = isUnfiltered ? await tallies.get('listings', 'cards', EVERYONE) : 0;
      // A large catalogue's first cards need not wait seconds for the search index.
      if (total > BATCH_SIZE) {
        scope.warmUp();
        return pageBack(tx, 'listings', 'cardAt', [], { total, page, size });
      }
      const matches = entries(filter.sortBy).filter(entryMatcher(filter));
      return pageOfEntries(scope, oneOfEachGroup(matches), page, size);
    },

    async listFacets() {
      const all = entries('newest');
      const facets = knownFacets.get(all) ?? facetsOf(all);
      knownFacets.set(all, facets);
      return facets;
    },

    listRelated(listing, limit) {
      const groups = new Set<string>();
      return walkBack(tx, 'listings', 'category,shelvedAt', [listing.category], {
        limit,
        keep: (other) => isRelatedTo(listing, other) && groups.size < groups.add(other.leadId).size,
      });
    },

    async pageShelf(sellerId, page) {
      const total = await tallies.get('listings', 'cards', sellerId);
      return pageBack(tx, 'listings', 'sellerId,cardAt', [sellerId], { total, page, size });
    },

    async pageFavourites(accountId, page) {
      const likes = await rows.find('likes', 'accountId,createdAt', [accountId]);
      const liked = await rows.getMany(
        'listings',
        likes.map(({ listingId }) => listingId).reverse(),
      );
      return paginate(liked.filter(isPublic), page, size);
    },

    // There are fewer hooks in use than a long description has, so those are what is walked.
    async findSavedSearches(hooks) {
      const found: SavedSearch[] = [];
      const index = tx.objectStore('savedSearches').index('hook');
      for await (const { key } of index.iterate(null, 'nextunique')) {
        const hook = String(key);
        if (hooks.has(hook)) found.push(...(await rows.find('savedSearches', 'hook', [hook])));
      }
      return found;
    },
  };
}
