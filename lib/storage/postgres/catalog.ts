import { choicesAmong, MOST_CHOICES } from '@/lib/domain/catalog/catalog-entry';
import { PRODUCTS_PER_PAGE, type Facets } from '@/lib/domain/catalog/catalog-filter';
import type { CatalogReads } from '../named';
import { pageBack, selectRows } from './rows';
import { pageWhere, type Scope } from './scope';
import { isBestOfGroup, searchListings } from './search';

export function catalogReads(scope: Scope): CatalogReads {
  const { sql, tallies } = scope;
  const size = PRODUCTS_PER_PAGE;

  async function choicesOf(facet: keyof Facets): Promise<string[]> {
    tallies.flush();
    // Twice as many, since spellings that differ in case are joined afterwards.
    const counts = await sql.query<{ subject: string; count: string }>(
      `select subject, sum(count) as count from tallies where source = 'listings' and name = $1
       group by subject having sum(count) > 0 order by 2 desc, 1 limit ${2 * MOST_CHOICES}`,
      facet,
    );
    return choicesAmong(counts.reverse().map(({ subject, count }) => [subject, Number(count)]));
  }

  return {
    searchListings: (filter, page) => searchListings(scope, filter, page),

    listFacets: async () => ({
      city: await choicesOf('city'),
      brand: await choicesOf('brand'),
      size: await choicesOf('size'),
    }),

    listRelated: ({ leadId, category }, limit) =>
      selectRows(
        sql.query,
        'listings',
        `where category = $1 and lead_id <> $2 and shelved_at is not null and standing = 'available'
           and ${isBestOfGroup('true')}
         order by shelved_at desc, id desc limit $3`,
        category,
        leadId,
        limit,
      ),

    async pageShelf(sellerId, page) {
      const total = await tallies.get('listings', 'cards', sellerId);
      return pageBack(sql, 'listings', 'sellerId,cardAt', [sellerId], { total, page, size });
    },

    pageFavourites: (accountId, page) =>
      pageWhere(sql, 'listings', page, {
        from: 'join likes on listing_id = id where account_id = $1 and shelved_at is not null',
        order: 'likes.created_at desc, id desc',
        values: [accountId],
        size,
      }),

    findSavedSearches: (hooks) =>
      selectRows(sql.query, 'savedSearches', 'where hook = any($1::text[])', [...hooks]),
  };
}
