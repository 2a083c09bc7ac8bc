import { NO_CONTACT } from '@/lib/domain/account/account';
import { DEFAULT_SECURITY } from '@/lib/domain/admin/security';
import { pick } from '@/lib/domain/pick';
import { hooksOfSearch } from '@/lib/domain/search/hooks';
import { BUILT_IN_STAFF_ID, guestIdentity } from '@/lib/domain/session/session';
import type { Table } from './tables/tables';

type Fields = Record<string, unknown>;

export interface UpgradeContext {
  /** The guest of the browser that the rows are upgraded in. */
  guestId: string;
}

type Upgrade = Partial<Record<Table, (row: Fields, context: UpgradeContext) => Fields>>;

const HYGIENE_IN_VERSION_1 = ['toys-accessories', 'clothing-lingerie', 'wellness-selfcare'];

const listingOfVersion2 = (listing: Fields): Fields => ({
  ...listing,
  ...{ colour: '', group: '', leadId: listing.id, sellerName: '', sellerAway: false },
  ...{ vatRate: '25', manufacturer: '', safety: '', flags: [], hiddenBy: null },
});

/** Version 1 knew the admin by a session without an account, and had one id for every guest. */
const toVersion2: Upgrade = {
  sessions: ({ accountId, ...session }) => ({
    ...session,
    role: accountId === null ? 'staff' : 'member',
    holderId: accountId === null ? BUILT_IN_STAFF_ID : accountId,
  }),
  accounts: ({ business, ...account }) => ({
    ...account,
    business: business && { ...NO_CONTACT, ...business },
    isAway: false,
    shopName: '',
    shopHeader: null,
  }),
  listings: listingOfVersion2,
  // It kept each seller's latest import.
  batches: ({ replaced, ...batch }) => ({
    ...batch,
    ...{ id: batch.sellerId, kind: 'import', name: '' },
    replaced: Array.isArray(replaced) && replaced.map(listingOfVersion2),
  }),
  savedSearches: (search) => ({ ...search, hooks: hooksOfSearch({ query: String(search.query) }) }),
  messages: (message) => ({ ...message, photos: [] }),
  cartLines: (line, { guestId }) =>
    line.ownerId === 'guest' ? { ...line, ownerId: guestIdentity(guestId) } : line,
  orders: (order) => ({ ...order, provider: 'test-cards', paymentReference: null }),
  parcels: (parcel) => ({
    ...parcel,
    provider: 'test-cards',
    paymentHold: null,
    clockFrom: null,
    business: null,
  }),
  orderLines: (line) => ({
    ...line,
    isHygiene: HYGIENE_IN_VERSION_1.includes(String(line.category)),
    refundedQuantity: 0,
    size: '',
    colour: '',
    sku: '',
    vatRate: null,
  }),
  reports: (report) => ({ ...report, pictures: [], band: null }),
  settings: (settings) => ({
    ...settings,
    ...pick(DEFAULT_SECURITY, 'reviewListings', 'trustAfter'),
  }),
  // It only knew whether the latest search had found anything.
  searchTerms: ({ hasResults, ...term }) => ({ ...term, misses: hasResults ? 0 : term.count }),
};

/** Step n takes rows from version n to n + 1. Append new steps; never edit a released one. */
export const UPGRADES = [toVersion2];

/** Tables by the names that they had in version 1. */
export const RENAMED_TABLES = new Map<string, Table>([['imports', 'batches']]);

export function needsUpgrade(table: Table, from: number): boolean {
  return UPGRADES.slice(from - 1).some((step) => step[table]);
}

export function upgradeRow(
  table: Table,
  row: object,
  from: number,
  context: UpgradeContext,
): object {
  return UPGRADES.slice(from - 1).reduce(
    (upgraded: Fields, step) => step[table]?.(upgraded, context) ?? upgraded,
    { ...row },
  );
}
