import type { Topic } from '@/lib/domain/topic';
import type { Row, Table } from './tables/tables';

type Teller<Name extends Table> = (row: Row<Name>, isDeleted: boolean) => Topic[];

const nobody = (): Topic[] => [];

/** Who is affected by a change to each kind of row. */
const TOPICS: { [Name in Table]: Teller<Name> } = {
  accounts: ({ id }) => [`account:${id}`, `person:${id}`, 'staff:users'],
  // Nothing on screen shows when a session was last used.
  sessions: ({ holderId }, isDeleted) => (isDeleted ? [`session:${holderId}`] : []),
  notifications: ({ accountId }) => [`notifications:${accountId}`],
  listings: ({ id, leadId, sellerId }) => [
    'catalogue',
    `listing:${id}`,
    `listing:${leadId}`,
    `selling:${sellerId}`,
    'staff:listings',
  ],
  batches: ({ sellerId }) => [`batches:${sellerId}`],
  viewTotals: ({ listingId }) => [`stats:${listingId}`],
  dailyViews: () => ['staff:views'],
  likes: ({ accountId, listingId }) => [`favourites:${accountId}`, `stats:${listingId}`],
  savedSearches: ({ accountId }) => [`favourites:${accountId}`],
  searchTerms: () => ['staff:searches'],
  cartLines: ({ ownerId }) => [`cart:${ownerId}`],
  orders: ({ buyerId }) => [`orders:${buyerId}`, 'staff:orders'],
  parcels: ({ buyerId, sellerId }) => [`orders:${buyerId}`, `orders:${sellerId}`, 'staff:orders'],
  problemCases: ({ buyerId, sellerId }) => [
    `orders:${buyerId}`,
    `orders:${sellerId}`,
    'staff:orders',
    'staff:messages',
  ],
  reviews: ({ buyerId, sellerId }) => [
    `orders:${buyerId}`,
    `orders:${sellerId}`,
    `person:${sellerId}`,
    'staff:orders',
  ],
  ledger: ({ sellerId }) => ['staff:orders', `payouts:${sellerId ?? 'none'}`],
  payees: ({ accountId }) => [`payouts:${accountId}`],
  jobs: () => ['staff:money'],
  meta: () => ['staff:money'],
  threads: ({ pair }) => pair.split('+').map((id) => `messages:${id}` as const),
  threadMembers: ({ accountId }) => [`messages:${accountId}`],
  messages: () => ['staff:messages'],
  offers: ({ buyerId, sellerId }) => [`offers:${buyerId}`, `offers:${sellerId}`],
  blocks: ({ blockerId, blockedId }) => [`blocks:${blockerId}`, `blocks:${blockedId}`],
  settings: () => ['settings'],
  auditLog: () => ['staff:audit'],
  reports: () => ['staff:reports'],
  decisions: ({ accountId }) => [`decisions:${accountId}`, 'staff:decisions'],
  notes: () => ['staff:users'],
  staffLists: () => ['staff:lists'],
  staff: ({ id }) => [`session:${id}`, 'staff:team'],
  contactMessages: () => ['staff:inbox'],
  // A line changes only with its parcel, and a photo never.
  orderLines: nobody,
  photos: nobody,
  credentials: nobody,
  throttles: nobody,
  checkouts: nobody,
  codes: nobody,
  receipts: nobody,
};

/** Gathers the topics of one write. */
export class TouchedTopics {
  private readonly topics = new Set<Topic>();

  add(topic: Topic): void {
    this.topics.add(topic);
  }

  addRows<Name extends Table>(table: Name, rows: Row<Name>[], isDeleted: boolean): void {
    const tell: Teller<Name> = TOPICS[table];
    for (const row of rows) tell(row, isDeleted).forEach((topic) => this.add(topic));
  }

  toList(): Topic[] {
    return this.topics.has('everything') ? ['everything'] : [...this.topics];
  }
}
