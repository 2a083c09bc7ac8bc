import { PRODUCTS_PER_PAGE } from '@/lib/domain/catalog/catalog-filter';
import { isForSale, isPublic } from '@/lib/domain/catalog/listing';
import type { SavedSearch } from '@/lib/domain/catalog/saved-search';
import { paginate } from '@/lib/domain/paging';
import type { CatalogReads } from '../named';
import { EVERYONE } from '../tallies';
import { BATCH_SIZE } from './idb';
import { warmUpSearch } from './on-demand';
import { pageBack, walkBack } from './rows';
import type { Scope } from './scope';

export function catalogReads(scope: Scope): CatalogReads {
  const { tx, rows, tallies } = scope;
  const size = PRODUCTS_PER_PAGE;

  return {
    async pageShelf(sellerId, page) {
      const total = await tallies.get('listings', 'cards', sellerId ?? EVERYONE);
      if (total > BATCH_SIZE) warmUpSearch(scope);
      return sellerId === null
        ? pageBack(tx, 'listings', 'cardAt', [], { total, page, size })
        : pageBack(tx, 'listings', 'sellerId,cardAt', [sellerId], { total, page, size });
    },

    listForSale(category, limit) {
      const groups = new Set<string>();
      return walkBack(tx, 'listings', 'category,shelvedAt', [category], {
        limit,
        keep: (listing) => isForSale(listing) && groups.size < groups.add(listing.leadId).size,
      });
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
      const found = new Map<string, SavedSearch>();
      const index = tx.objectStore('savedSearches').index('hooks');
      for await (const { key } of index.iterate(null, 'nextunique')) {
        if (!hooks.has(String(key))) continue;
        for (const search of await rows.find('savedSearches', 'hooks', [String(key)]))
          found.set(search.id, search);
      }
      return [...found.values()];
    },
  };
}
