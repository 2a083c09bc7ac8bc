import { plainWordsOf } from '@/lib/domain/account/mentions';
import { bandOfListing, queueOf } from '@/lib/domain/admin/moderation';
import { hasCard, isPublic, type Listing } from '@/lib/domain/catalog/listing';
import type { SavedSearch } from '@/lib/domain/catalog/saved-search';
import type { SearchTerm } from '@/lib/domain/catalog/search';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import type { Batch } from '@/lib/domain/selling/batch';
import { groupKeyOf, skuKeyOf } from '@/lib/domain/selling/keys';
import { standingOf } from '@/lib/domain/selling/own-listings';
import type { Instant } from '@/lib/domain/time';
import { table } from './definition';

export const CATALOG_TABLES = {
  listings: table<Listing>()({
    key: 'id',
    indexes: [
      'cardAt',
      'category,shelvedAt',
      'sellerId,cardAt',
      'groupKey',
      'skuKey',
      'sellerId,createdAt',
      'sellerId,standing,createdAt',
      'queue,updatedAt,createdAt',
      'band,updatedAt',
      'hiddenBy',
      'photoIds',
    ],
    columns: {
      id: 'text',
      sellerId: 'text',
      sku: 'text',
      group: 'text',
      leadId: 'text',
      title: 'text',
      description: 'text',
      price: 'integer',
      stock: 'integer',
      category: 'text',
      condition: 'text',
      location: 'text',
      images: 'texts',
      brand: 'text',
      size: 'text',
      colour: 'text',
      material: 'text',
      sealed: 'boolean',
      vatRate: 'text',
      manufacturer: 'text',
      safety: 'text',
      status: 'text',
      rejectionReason: 'text',
      flags: 'texts',
      hiddenBy: 'text | null',
      markedSold: 'boolean',
      sellerName: 'text',
      sellerSuspended: 'boolean',
      sellerAway: 'boolean',
      createdAt: 'time',
      updatedAt: 'time',
    },
    derived: {
      // Null unless the listing is public, so that its indexes hold only what is on show.
      shelvedAt: ['time | null', (listing) => (isPublic(listing) ? listing.createdAt : null)],
      cardAt: ['time | null', (listing) => (hasCard(listing) ? listing.createdAt : null)],
      groupKey: ['text | null', groupKeyOf],
      skuKey: ['text | null', skuKeyOf],
      standing: ['text', standingOf],
      queue: ['text | null', queueOf],
      band: ['text | null', bandOfListing],
      photoIds: ['texts', ({ images }) => photoIdsOf(images)],
    },
  }),
  batches: table<Batch>()({
    key: 'id',
    indexes: ['sellerId,createdAt', 'photoIds'],
    columns: {
      id: 'text',
      sellerId: 'text',
      kind: 'text',
      name: 'text',
      createdAt: 'time',
      createdIds: 'texts',
      replaced: 'list',
      photoIds: 'texts',
    },
  }),
  viewTotals: table<{ listingId: string; count: number }>()({
    key: 'listingId',
    columns: { listingId: 'text', count: 'integer' },
  }),
  dailyViews: table<{ day: string; listingId: string; count: number }>()({
    key: 'day,listingId',
    indexes: ['listingId'],
    columns: { day: 'text', listingId: 'text', count: 'integer' },
  }),
  likes: table<{ accountId: string; listingId: string; createdAt: Instant }>()({
    key: 'accountId,listingId',
    indexes: ['accountId,createdAt', 'listingId'],
    columns: { accountId: 'text', listingId: 'text', createdAt: 'time' },
  }),
  savedSearches: table<SavedSearch>()({
    key: 'id',
    indexes: ['accountId,createdAt', 'hooks'],
    columns: { id: 'text', accountId: 'text', query: 'text', hooks: 'texts', createdAt: 'time' },
  }),
  searchTerms: table<SearchTerm>()({
    key: 'term',
    indexes: ['words'],
    columns: { term: 'text', count: 'integer', misses: 'integer' },
    derived: { words: ['texts', ({ term }) => plainWordsOf(term)] },
  }),
};
