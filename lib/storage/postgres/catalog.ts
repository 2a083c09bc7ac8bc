import { PRODUCTS_PER_PAGE } from '@/lib/domain/catalog/catalog-filter';
import type { CatalogReads } from '../named';
import { EVERYONE } from '../tallies';
import { pageBack, selectRows } from './rows';
import { pageWhere, type Scope } from './scope';
import { isBestOfGroup } from './search-sql';

export function catalogReads({ sql, tallies }: Scope): CatalogReads {
  const size = PRODUCTS_PER_PAGE;

  return {
    async pageShelf(sellerId, page) {
      const total = await tallies.get('listings', 'cards', sellerId ?? EVERYONE);
      return sellerId === null
        ? pageBack(sql, 'listings', 'cardAt', [], { total, page, size })
        : pageBack(sql, 'listings', 'sellerId,cardAt', [sellerId], { total, page, size });
    },

    listForSale: (category, limit) =>
      selectRows(
        sql.query,
        'listings',
        `where category = $1 and shelved_at is not null and standing = 'available'
           and ${isBestOfGroup('true')}
         order by shelved_at desc, id desc limit $2`,
        category,
        limit,
      ),

    pageFavourites: (accountId, page) =>
      pageWhere(sql, 'listings', page, {
        from: 'join likes on listing_id = id where account_id = $1 and shelved_at is not null',
        order: 'likes.created_at desc, id desc',
        values: [accountId],
        size,
      }),

    findSavedSearches: (hooks) =>
      selectRows(sql.query, 'savedSearches', 'where hooks && $1::text[]', [...hooks]),
  };
}
