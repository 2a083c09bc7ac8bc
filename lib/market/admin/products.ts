import * as v from 'valibot';
import {
  PRODUCT_TABS,
  type ModeratedListing,
  type ProductTab,
} from '@/lib/domain/admin/moderation';
import { toListingDetails, type Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { groundField } from '@/lib/domain/moderation/grounds';
import { mapPage, type TabbedPage } from '@/lib/domain/paging';
import { toReportFields } from '@/lib/domain/safety/report';
import { reasonField } from '@/lib/domain/text-fields';
import { idField, listField, pageField, queryField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findMembers } from '../catalog/groups';
import { findModeratedPerson } from '../catalog/people';
import { approve, reject } from '../moderation/listing-measures';
import { command, query } from '../operation';
import { photoQuestion, readPhotoFor } from '../photos/photo-access';
import { findOpenReports } from '../safety/report-outcomes';

export async function describeListing(tables: Reader, listing: Listing): Promise<ModeratedListing> {
  return {
    ...toListingDetails(listing),
    flags: listing.flags,
    variants: (await findMembers(tables, listing)).map(toListingDetails),
    seller: await findModeratedPerson(tables, listing.sellerId),
    openReports: (await findOpenReports(tables, listing.id)).map(toReportFields),
  };
}

export const listProducts = query({
  access: 'staff',
  input: v.strictObject({
    tab: v.optional(v.picklist(PRODUCT_TABS), 'pending'),
    searchQuery: v.optional(queryField, ''),
    page: pageField,
  }),
  async run({ tables }, { page, ...filter }): Promise<TabbedPage<ModeratedListing, ProductTab>> {
    const { counts, ...listings } = await tables.pageModeratedListings(filter, page);
    const described = await mapPage(listings, (listing) => describeListing(tables, listing));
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
      listings.push(listing);
    }
    await approve(context, listings);
  },
});

export const rejectListing = command({
  access: 'staff',
  input: v.strictObject({ listingId: idField, ground: groundField, reason: reasonField }),
  async run(context, { listingId, ...grounds }) {
    const listing = await requireSubmitted(context.tables, listingId);
    if (listing.status !== 'rejected') return reject(context, [listing], grounds);
    if (listing.rejectionReason !== grounds.reason) throw new Failure('case-settled');
  },
});

export const getPhoto = query({
  access: 'staff',
  input: photoQuestion,
  carriesFiles: true,
  run: ({ tables }, question) => readPhotoFor(tables, 'staff', question),
  topics: () => [],
});
