import { packRow } from '@/lib/backup/encoding';
import { isAgainst } from '@/lib/domain/moderation/decision';
import { toStatement } from '@/lib/domain/moderation/statement';
import { historyFor } from '@/lib/domain/orders/parcel';
import { caseFor } from '@/lib/domain/orders/problem-case';
import { PROVIDER_NAMES } from '@/lib/domain/payments/provider';
import { pick } from '@/lib/domain/pick';
import { now } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/store';
import { storedRow } from '@/lib/storage/tables/stored-row';
import { NO_INPUT, query } from '../operation';
import { lineFor } from '../orders/order-details';
import { findCasesOf, findDecisionsOn, findOffersOf, findParcelsOf } from './own-rows';

async function gather<From, To>(rows: From[], find: (row: From) => Promise<To[]>): Promise<To[]> {
  return (await Promise.all(rows.map(find))).flat();
}

async function readSelling(tables: Reader, id: string): Promise<Record<string, object[]>> {
  const listings = await tables.find('listings', 'sellerId,createdAt', [id]);
  const ids = listings.map((listing) => listing.id);
  const decisions = await findDecisionsOn(tables, id);
  const batches = await tables.find('batches', 'sellerId,createdAt', [id]);
  return {
    listings: listings.map((listing) => ({
      ...listing,
      ...pick(storedRow('listings', listing), 'shelvedAt', 'photoIds'),
    })),
    viewTotals: await tables.getMany('viewTotals', ids),
    dailyViews: await gather(ids, (listingId) =>
      tables.find('dailyViews', 'listingId', [listingId]),
    ),
    // Which of the staff decided is theirs to keep.
    auditLog: decisions.map(({ staffId, ...entry }) => entry),
    imports: batches.filter(({ kind }) => kind === 'import'),
    bulkActions: batches.filter(({ kind }) => kind !== 'import'),
  };
}

async function readTrade(tables: Reader, id: string): Promise<Record<string, object[]>> {
  const parcels = await findParcelsOf(tables, id);
  const orders = await tables.find('orders', 'buyerId,createdAt', [id]);
  const checkouts = await tables.find('checkouts', 'buyerId', [id]);
  const ledger = await tables.find('ledger', 'sellerId,createdAt', [id]);
  const payees = await tables.getMany(
    'payees',
    PROVIDER_NAMES.map((provider): [string, string] => [id, provider]),
  );
  const roleIn = ({ buyerId }: { buyerId: string }): 'buyer' | 'seller' =>
    buyerId === id ? 'buyer' : 'seller';
  // The provider's own references are for the owners.
  return {
    cartLines: await tables.find('cartLines', 'ownerId', [id]),
    orders: orders.map(({ paymentReference, ...order }) => order),
    checkouts: checkouts.map(({ reference, ...checkout }) => checkout),
    ledger: ledger.map(({ payee, ...entry }) => entry),
    payees: payees.map(({ reference, ...payee }) => payee),
    // A buyer's address is theirs, even on this account's sales.
    parcels: parcels.map((parcel) =>
      parcel.buyerId === id
        ? { ...parcel, history: historyFor(parcel, 'buyer') }
        : { ...parcel, history: historyFor(parcel, 'seller'), shipTo: null },
    ),
    orderLines: await gather(parcels, async (parcel) =>
      (await tables.find('orderLines', 'parcelId', [parcel.id])).map((line) =>
        lineFor(line, roleIn(parcel)),
      ),
    ),
    problemCases: (await findCasesOf(tables, id)).map((problem) => ({
      ...problem,
      ...caseFor(problem, roleIn(problem)),
    })),
    reviews: [
      ...(await tables.find('reviews', 'buyerId', [id])),
      ...(await tables.find('reviews', 'sellerId,createdAt', [id])),
    ],
  };
}

async function readTalk(tables: Reader, id: string): Promise<Record<string, object[]>> {
  // Someone who has only opened a thread, and written nothing, is not known to the other.
  const threadMembers = await tables.find('threadMembers', 'accountId,updatedAt', [id]);
  const threadIds = threadMembers.map(({ threadId }) => threadId);
  const reportsReceived = await tables.find('reports', 'subjectId', [id]);
  return {
    threadMembers,
    threads: await tables.getMany('threads', threadIds),
    messages: await gather(threadIds, (threadId) =>
      tables.find('messages', 'threadId,number', [threadId]),
    ),
    offers: await findOffersOf(tables, id),
    likes: await tables.find('likes', 'accountId,createdAt', [id]),
    savedSearches: await tables.find('savedSearches', 'accountId,createdAt', [id]),
    notifications: await tables.find('notifications', 'accountId,createdAt', [id]),
    // Who has blocked or reported the account is those people's secret.
    blocks: await tables.find('blocks', 'blockerId', [id]),
    reports: [
      // The evidence is the other person's, and is kept for the staff.
      ...(await tables.find('reports', 'reporterId', [id])).map((report) => ({
        ...report,
        evidence: '',
        pictures: [],
      })),
      // Which message it was, or when, would point to the one other person in the thread.
      ...reportsReceived.map((report) => pick(report, 'id', 'subjectId', 'reason', 'status')),
    ],
  };
}

/** Without who of the staff it was, and without the reports, which would point to their makers. */
async function readModeration(tables: Reader, id: string): Promise<Record<string, object[]>> {
  const decisions = await tables.find('decisions', 'accountId,createdAt', [id]);
  const notes = await tables.find('notes', 'accountId,createdAt', [id]);
  return {
    decisions: decisions.map((decision) =>
      isAgainst(decision) || decision.measure === 'approval'
        ? {
            ...toStatement(decision, now()),
            ...pick(decision, 'accountId', 'evidence', 'pictures'),
          }
        : pick(decision, 'id', 'accountId', 'measure'),
    ),
    notes: notes.map(({ staffId, ...note }) => note),
  };
}

/** Every row about the account as JSON, photos included, with no hash or token. */
export const downloadMyData = query({
  access: 'member',
  input: NO_INPUT,
  carriesFiles: true,
  async run({ tables, actor: account }) {
    const { id } = account;
    const sessions = await tables.find('sessions', 'holderId', [id]);
    const { lastActiveOn } = (await tables.get('credentials', id)) ?? {};
    const rows = {
      account: { ...account, lastActiveOn },
      sessions: sessions.map((session) => ({
        accountId: id,
        ...pick(session, 'remembered', 'lastActiveAt'),
      })),
      ...(await readSelling(tables, id)),
      ...(await readTrade(tables, id)),
      ...(await readTalk(tables, id)),
      ...(await readModeration(tables, id)),
      // Not those sent as a guest from the same address, which nobody has confirmed.
      contactMessages: (await tables.find('contactMessages', 'accountId', [id])).map((enquiry) => ({
        ...enquiry,
        answers: enquiry.answers?.map(({ staffName, ...answer }) => answer),
      })),
    };
    // Last, since the transaction cannot outlast the wait for their bytes.
    const photos = await Promise.all((await tables.find('photos', 'ownerId', [id])).map(packRow));
    const file = { format: 'sammet-my-data', version: 1, createdAt: now(), ...rows, photos };
    return new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' });
  },
  topics: () => [],
});
