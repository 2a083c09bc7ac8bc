import type { ModeratedListing, ProductTab } from '@/lib/domain/admin/moderation';
import { awaitsReview } from '@/lib/domain/catalog/catalog-entry';
import { isLive, type Listing } from '@/lib/domain/catalog/listing';
import { wordMatcher } from '@/lib/domain/catalog/search';
import { Failure } from '@/lib/domain/failure';
import { mapPage, type Page } from '@/lib/domain/paging';
import { parseInput, reasonField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/browser/rows';
import { readListingPage, sortedEntries } from '@/lib/storage/browser/search-index';
import { findPerson } from '../account/people';
import type { Token } from '../actor';
import { notify } from '../notifications/notify';
import { storeListings } from '../selling/listing-writes';
import { audit, readAsAdmin, writeAsAdmin } from './guard';
import { closeReports, findOpenReports } from './report-outcomes';

export interface ModeratedListings extends Page<ModeratedListing> {
  counts: Record<ProductTab, number>;
}

/** Drafts are their owners' alone, and are in no tab. */
export async function listProducts(
  token: Token,
  filter: { tab: ProductTab; searchQuery: string },
  page: number,
): Promise<ModeratedListings> {
  const entries = await sortedEntries('newest');
  const hasWords = wordMatcher(filter.searchQuery);

  return readAsAdmin(token, async (tables) => {
    const reportedIds = new Set(
      (await tables.where('reports', 'status', 'open')).map(({ targetId }) => targetId),
    );
    const tabs = {
      pending: entries.filter(awaitsReview),
      approved: entries.filter(({ status }) => status === 'approved'),
      rejected: entries.filter(({ status }) => status === 'rejected'),
      reported: entries.filter(({ id }) => reportedIds.has(id)),
    };
    const matches = tabs[filter.tab]
      .filter(({ text }) => hasWords(text))
      .sort((a, b) => b.updatedAt - a.updatedAt);
    const listings = await mapPage(
      await readListingPage(tables, matches, page),
      async (listing) => ({
        ...listing,
        seller: await findPerson(tables, listing.sellerId),
        openReports: await findOpenReports(tables, listing.id),
      }),
    );
    const { pending, approved, rejected, reported } = tabs;
    return {
      ...listings,
      counts: {
        pending: pending.length,
        approved: approved.length,
        rejected: rejected.length,
        reported: reported.length,
      },
    };
  });
}

async function requireSubmitted(tables: Reader, id: string): Promise<Listing> {
  const listing = await tables.get('listings', id);
  if (!listing || listing.status === 'draft') throw new Failure('gone');
  return listing;
}

export function approveListings(token: Token, ids: string[]): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    const listings = await Promise.all(ids.map((id) => requireSubmitted(tables, id)));
    await storeListings(
      tables,
      listings.map((before) => ({
        before,
        listing: { ...before, status: 'approved', rejectionReason: '' },
      })),
    );
    for (const { id: listingId, sellerId, status } of listings) {
      if (!isLive(status)) await notify(tables, sellerId, { kind: 'listing-approved', listingId });
      await audit(tables, 'approve-listing', { listingId });
    }
  });
}

export function rejectListing(token: Token, listingId: string, reason: string): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    const before = await requireSubmitted(tables, listingId);
    const rejectionReason = parseInput(reasonField, reason);
    await storeListings(tables, [
      { before, listing: { ...before, status: 'rejected', rejectionReason } },
    ]);
    await tables.deleteWhere('cartLines', 'listingId', listingId);
    await notify(tables, before.sellerId, { kind: 'listing-rejected', listingId });
    await closeReports(tables, await findOpenReports(tables, listingId), 'upheld');
    await audit(tables, 'reject-listing', { listingId });
  });
}
