import { sellerFactsOf, type Account } from '@/lib/domain/account/account';
import { isLead, type Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { alignGroups, type ListingChange } from '@/lib/domain/selling/groups';
import { problem } from '@/lib/domain/validation';
import { deleteWhere } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { findGroups } from '../catalog/groups';
import { claimPhotos, releasePhotos } from '../photos/photo-references';
import { sendListingAlerts } from './listing-alerts';

/** Other requests, or the page, get their turn between two parts. */
const PART = 250;

export function* inParts<Item>(items: Iterable<Item>): Generator<Item[]> {
  let part: Item[] = [];
  for (const item of items) {
    if (part.push(item) < PART) continue;
    yield part;
    part = [];
  }
  yield part;
}

/** Stores listings with what follows for the rest of their groups, and returns all that changed. */
export async function putListings(
  tables: Writer,
  proposed: ListingChange[],
): Promise<ListingChange[]> {
  const wanted = proposed.filter(({ listing, before }) => listing !== before);
  const [members, sellers] = await Promise.all([
    findGroups(
      tables,
      wanted.flatMap(({ listing, before = listing }) => [listing, before]),
    ),
    tables.getMany('accounts', [...new Set(wanted.map(({ listing }) => listing.sellerId))]),
  ]);
  const facts = new Map(sellers.map((seller) => [seller.id, sellerFactsOf(seller)]));
  const changes = alignGroups(wanted, members).map(({ listing, before }) => ({
    listing: { ...listing, ...facts.get(listing.sellerId) },
    before,
  }));
  const listings = changes.map(({ listing }) => listing);
  // Publishing one variant publishes those that have only been checked as drafts.
  if (listings.some(({ status, price }) => status !== 'draft' && price === 0))
    throw new Failure('invalid-input', {
      field: 'variants',
      problem: problem('price-not-positive'),
    });
  for (const { id } of sellers) {
    const own = listings.filter(({ sellerId }) => sellerId === id);
    await claimPhotos(
      tables,
      id,
      own.flatMap(({ images }) => images),
    );
  }
  for (const part of inParts(listings)) await tables.put('listings', part);
  return changes;
}

/** Like `putListings`, and it lets go of their old photos and tells those who are waiting. */
export async function storeListings(
  tables: Writer,
  proposed: ListingChange[],
): Promise<ListingChange[]> {
  const changes = await putListings(tables, proposed);
  await releasePhotos(
    tables,
    changes.flatMap(
      ({ listing, before }) => before?.images.filter((old) => !listing.images.includes(old)) ?? [],
    ),
  );
  await sendListingAlerts(tables, changes);
  return changes;
}

/** Stores an account, and brings up to date what its listings repeat of it. */
export async function putSeller(tables: Writer, seller: Account, before: Account): Promise<void> {
  await tables.put('accounts', seller);
  const facts = sellerFactsOf(seller);
  if (JSON.stringify(facts) === JSON.stringify(sellerFactsOf(before))) return;
  for (const part of inParts(await tables.find('listings', 'sellerId,createdAt', [seller.id])))
    await tables.put(
      'listings',
      part.map((listing) => ({ ...listing, ...facts })),
    );
}

/** Cart lines stay, without the title, so that their owners are told; orders have their own copies. */
export async function removeListings(tables: Writer, listings: Listing[]): Promise<void> {
  await tables.delete('listings', listings);
  const regrouped = alignGroups([], await findGroups(tables, listings));
  await tables.put(
    'listings',
    regrouped.map(({ listing }) => listing),
  );
  // A group's views go on to its new lead.
  for (const { listing, before } of regrouped.filter((change) => isLead(change.listing))) {
    const total = before && (await tables.get('viewTotals', before.leadId));
    if (total) await tables.put('viewTotals', { ...total, listingId: listing.id });
  }
  const lines = await Promise.all(
    listings.map(({ id }) => tables.find('cartLines', 'listingId', [id])),
  );
  await tables.put(
    'cartLines',
    lines.flat().map(({ agreedTitle, ...line }) => line),
  );
}

/** The views, likes and photos of listings that are not coming back. */
export async function forgetListings(tables: Writer, listings: Listing[]): Promise<void> {
  const ids = listings.map(({ id }) => id);
  await tables.delete('viewTotals', await tables.getMany('viewTotals', ids));
  await Promise.all(ids.map((id) => deleteWhere(tables, 'likes', 'listingId', [id])));
  await releasePhotos(
    tables,
    listings.flatMap(({ images }) => images),
  );
}

export async function eraseListings(tables: Writer, listings: Listing[]): Promise<void> {
  await removeListings(tables, listings);
  await forgetListings(tables, listings);
}
