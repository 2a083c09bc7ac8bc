import * as v from 'valibot';
import {
  PRODUCT_TABS,
  type ModeratedListing,
  type ProductTab,
} from '@/lib/domain/admin/moderation';
import { isLive, toListingDetails, type Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { mapPage, type TabbedPage } from '@/lib/domain/paging';
import { toReportFields } from '@/lib/domain/safety/report';
import { reasonField } from '@/lib/domain/text-fields';
import { idField, listField, pageField, queryField } from '@/lib/domain/validation';
import { deleteWhere } from '@/lib/storage/helpers';
import type { Reader } from '@/lib/storage/store';
import { findMembers } from '../catalog/groups';
import { findModeratedPerson } from '../catalog/people';
import { notify } from '../notifications/notify';
import { command, query } from '../operation';
import { photoQuestion, readPhotoFor } from '../photos/photo-access';
import { closeReports, findOpenReports } from '../safety/report-outcomes';
import { rejectDeletedVariants } from '../selling/batches';
import { storeListings } from '../selling/listing-writes';
import { audit } from './audit';

export const listProducts = query({
  access: 'staff',
  input: v.strictObject({
    tab: v.optional(v.picklist(PRODUCT_TABS), 'pending'),
    searchQuery: v.optional(queryField, ''),
    page: pageField,
  }),
  async run({ tables }, { page, ...filter }): Promise<TabbedPage<ModeratedListing, ProductTab>> {
    const { counts, ...listings } = await tables.pageModeratedListings(filter, page);
    const described = await mapPage(listings, async (listing) => ({
      ...toListingDetails(listing),
      variants: (await findMembers(tables, listing)).map(toListingDetails),
      seller: await findModeratedPerson(tables, listing.sellerId),
      openReports: (await findOpenReports(tables, listing.id)).map(toReportFields),
    }));
    return { ...described, counts };
  },
  topics: () => ['staff:listings', 'staff:reports', 'staff:users'],
});

async function requireSubmitted(tables: Reader, id: string): Promise<Listing> {
  const listing = await tables.get('listings', id);
  if (!listing || listing.status === 'draft') throw new Failure('gone');
  return listing;
}

/** Each listing is named with its `updatedAt` as the moderator saw it, so that none is approved unseen. */
export const approveListings = command({
  access: 'staff',
  input: v.strictObject({
    seen: listField(v.strictObject({ id: idField, updatedAt: idField }), LIMITS.selection),
  }),
  async run(context, { seen }) {
    const { tables } = context;
    const listings: Listing[] = [];
    for (const [id, { updatedAt }] of new Map(seen.map((version) => [version.id, version]))) {
      const listing = await requireSubmitted(tables, id);
      if (listing.updatedAt !== updatedAt)
        throw new Failure('listing-changed', { text: listing.title });
      const isOfSameGroup = listings.some(({ leadId }) => leadId === listing.leadId);
      if (listing.status !== 'approved' && !isOfSameGroup) listings.push(listing);
    }
    await storeListings(
      tables,
      listings.map((before) => ({
        before,
        listing: { ...before, status: 'approved', rejectionReason: '' },
      })),
    );
    for (const { id: listingId, sellerId, status, sellerSuspended } of listings) {
      if (!isLive(status) && !sellerSuspended)
        await notify(tables, sellerId, { kind: 'listing-approved', listingId });
      await audit(context, 'approve-listing', { listingId });
    }
  },
});

export const rejectListing = command({
  access: 'staff',
  input: v.strictObject({ listingId: idField, reason: reasonField }),
  async run(context, { listingId, reason }) {
    const { tables } = context;
    const before = await requireSubmitted(tables, listingId);
    if (before.status === 'rejected' && before.rejectionReason === reason) return;
    const listing: Listing = { ...before, status: 'rejected', rejectionReason: reason };
    await storeListings(tables, [{ before, listing }]);
    await rejectDeletedVariants(tables, listing);
    for (const { id } of await findMembers(tables, before)) {
      await deleteWhere(tables, 'cartLines', 'listingId', [id]);
      await closeReports(tables, await findOpenReports(tables, id), 'upheld');
    }
    await notify(tables, before.sellerId, { kind: 'listing-rejected', listingId, reason });

    await audit(context, 'reject-listing', { accountId: before.sellerId, listingId, reason });
  },
});

export const getPhoto = query({
  access: 'staff',
  input: photoQuestion,
  carriesFiles: true,
  run: ({ tables }, question) => readPhotoFor(tables, 'staff', question),
  topics: () => [],
});
