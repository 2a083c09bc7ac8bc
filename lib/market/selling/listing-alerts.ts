import { toCatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { isForSale } from '@/lib/domain/catalog/listing';
import { filterOf } from '@/lib/domain/catalog/saved-search';
import { hooksOfListings } from '@/lib/domain/search/hooks';
import { entryMatcher } from '@/lib/domain/search/matching';
import { toSearch } from '@/lib/domain/search/query';
import type { ListingChange } from '@/lib/domain/selling/groups';
import type { Writer } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { findBlock } from '../safety/barriers';

async function alertFans(tables: Writer, { listing, before }: ListingChange): Promise<void> {
  if (!before) return;
  const isCheaper = listing.price < before.price;
  // A cut made while the listing could not be bought reaches its fans with its return.
  if (!isCheaper && isForSale(before)) return;
  for (const { accountId } of await tables.find('likes', 'listingId', [listing.id])) {
    if (await findBlock(tables, accountId, listing.sellerId)) continue;
    await notify(tables, accountId, {
      kind: isCheaper ? 'price-drop' : 'back-in-stock',
      listingId: listing.id,
      amount: listing.price,
    });
  }
}

/** One notification for each search, however many listings a write brings. */
async function alertSearchers(tables: Writer, changes: ListingChange[]): Promise<void> {
  const entries = changes.map(({ listing, before }) => ({
    entry: toCatalogEntry(listing),
    // A match that could not be bought was no news, so it becomes news when it can.
    earlier: before && isForSale(before) && toCatalogEntry(before),
  }));
  const searches = await tables.findSavedSearches(
    hooksOfListings(entries.map(({ entry }) => entry)),
  );
  for (const { id: searchId, accountId, query } of searches) {
    const matches = entryMatcher(toSearch(filterOf({ query })));
    let fresh = entries.filter(
      ({ entry, earlier }) => matches(entry) && !(earlier && matches(earlier)),
    );
    for (const sellerId of new Set(fresh.map(({ entry }) => entry.sellerId))) {
      if (sellerId === accountId || (await findBlock(tables, accountId, sellerId)))
        fresh = fresh.filter(({ entry }) => entry.sellerId !== sellerId);
    }
    const listingId = fresh[0]?.entry.id;
    if (listingId)
      await notify(tables, accountId, {
        kind: 'search-match',
        searchId,
        listingId,
        count: new Set(fresh.map(({ entry }) => entry.leadId)).size,
      });
  }
}

/** Tells those who are waiting: a favourite is cheaper or back, or a saved search has a match. */
export async function sendListingAlerts(tables: Writer, changes: ListingChange[]): Promise<void> {
  const onSale = changes.filter(({ listing }) => isForSale(listing));
  if (onSale.length === 0) return;
  await Promise.all(onSale.map((change) => alertFans(tables, change)));
  await alertSearchers(tables, onSale);
}
