import * as v from 'valibot';
import { fold, wordMatcher, wordsOf } from '@/lib/domain/catalog/search';
import { LIMITS } from '@/lib/domain/limits';
import { mayComeBack } from '@/lib/domain/orders/deadlines';
import { DESK_TABS, type DeskTab } from '@/lib/domain/orders/desk-tabs';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { boundsOf, periodSchema } from '@/lib/domain/orders/period';
import { mapPage, paginate } from '@/lib/domain/paging';
import { referenceOf } from '@/lib/domain/reference';
import { now } from '@/lib/domain/time';
import type { Topic } from '@/lib/domain/topic';
import { idField, idsField, pageField, queryField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findPerson } from '../catalog/people';
import { query } from '../operation';
import { describeParcel, partyTopics } from './order-details';

// A seller's own parcels. The rest of each order is not theirs to see.

/** A search reads each parcel's lines, so it keeps to the latest. */
const MOST_SEARCHED = 2000;

const saleTopics = (id: string, sales: ParcelDetails[]): Topic[] => [
  ...(['clock', `orders:${id}`, `payouts:${id}`] as const),
  ...partyTopics(sales),
];

const describeAll = (tables: Reader, parcels: Parcel[]): Promise<ParcelDetails[]> =>
  Promise.all(parcels.map((parcel) => describeParcel(tables, parcel, 'seller')));

const salesFilter = {
  tab: v.optional(v.picklist(['all', ...DESK_TABS]), 'all'),
  searchQuery: v.optional(queryField, ''),
};

/** Only what the seller can see, or a search would confirm a name that is hidden. */
async function searchTextOf(tables: Reader, parcel: Parcel): Promise<string> {
  const [lines, buyer] = await Promise.all([
    tables.find('orderLines', 'parcelId', [parcel.id]),
    findPerson(tables, parcel.buyerId),
  ]);
  const to = mayComeBack({ ...parcel, lines }, now()) ? parcel.shipTo : null;
  const goods = lines.flatMap(({ title, size, colour, sku }) => [title, size, colour, sku]);
  const about = [`#${referenceOf(parcel.orderId)}`, parcel.tracking?.number, buyer?.username];
  return fold([...about, to?.name, to?.city, ...goods].join('\n'));
}

/** Newest first, except that what is to be shipped has the most urgent first. */
async function findSales(
  tables: Reader,
  sellerId: string,
  { tab, searchQuery }: { tab: DeskTab | 'all'; searchQuery: string },
): Promise<Parcel[]> {
  const parcels = await (tab === 'all'
    ? tables.last('parcels', 'sellerId,createdAt', [sellerId], MOST_SEARCHED)
    : tab === 'toShip'
      ? tables.find('parcels', 'sellerId,deskTab,createdAt', [sellerId, tab], MOST_SEARCHED)
      : tables.last('parcels', 'sellerId,deskTab,createdAt', [sellerId, tab], MOST_SEARCHED));
  if (wordsOf(searchQuery).length === 0) return parcels;
  const texts = await Promise.all(parcels.map((parcel) => searchTextOf(tables, parcel)));
  const hasWords = wordMatcher(/#\w{8}/.exec(searchQuery)?.[0] ?? searchQuery);
  return parcels.filter((_, index) => hasWords(texts[index] ?? ''));
}

async function countSales(tables: Reader, id: string): Promise<Record<DeskTab | 'all', number>> {
  const counts = { all: 0, toShip: 0, sent: 0, problems: 0, returns: 0, done: 0 };
  for (const tab of DESK_TABS) {
    counts[tab] = await tables.count('parcels', 'sellerId,deskTab,createdAt', [id, tab]);
    counts.all += counts[tab];
  }
  return counts;
}

export const listSales = query({
  access: 'member',
  input: v.strictObject({ ...salesFilter, page: pageField }),
  async run({ tables, actor: { id } }, { page, ...filter }) {
    const { tab, searchQuery } = filter;
    const isFound = tab === 'toShip' || wordsOf(searchQuery).length > 0;
    const counts = await countSales(tables, id);
    const parcels = isFound
      ? paginate(await findSales(tables, id, filter), page)
      : await (tab === 'all'
          ? tables.page('parcels', 'sellerId,createdAt', [id], page)
          : tables.page('parcels', 'sellerId,deskTab,createdAt', [id, tab], page));
    return {
      ...(await mapPage(parcels, (parcel) => describeParcel(tables, parcel, 'seller'))),
      counts,
      /** Set when only this many of the tab's parcels were looked at. */
      limit: isFound && counts[tab] > MOST_SEARCHED ? MOST_SEARCHED : null,
    };
  },
  topics: ({ answer, actor }) => saleTopics(actor.id, answer.items),
});

/** All that match, on every page, up to what can be handled together. */
export const listSaleIds = query({
  access: 'member',
  input: v.strictObject(salesFilter),
  run: async ({ tables, actor }, filter) =>
    (await findSales(tables, actor.id, filter)).slice(0, LIMITS.parcels).map(({ id }) => id),
  topics: ({ actor }) => saleTopics(actor.id, []),
});

/** In the order given, without those that are someone else's. */
export const getSales = query({
  access: 'member',
  input: v.strictObject({ parcelIds: idsField(LIMITS.parcels) }),
  async run({ tables, actor }, { parcelIds }) {
    const parcels = await tables.getMany('parcels', parcelIds);
    return describeAll(
      tables,
      parcels.filter(({ sellerId }) => sellerId === actor.id),
    );
  },
  topics: ({ answer, actor }) => saleTopics(actor.id, answer),
});

export const getSale = query({
  access: 'member',
  input: v.strictObject({ parcelId: idField }),
  async run({ tables, actor }, { parcelId }) {
    const parcel = await tables.get('parcels', parcelId);
    return parcel?.sellerId === actor.id ? describeParcel(tables, parcel, 'seller') : null;
  },
  topics: ({ answer, actor }) => saleTopics(actor.id, answer ? [answer] : []),
});

/** Those that were sold in the period, newest first, for a spreadsheet. */
export const exportSales = query({
  access: 'member',
  input: periodSchema,
  async run({ tables, actor }, period) {
    const parcels = await tables.find('parcels', 'sellerId,createdAt', [
      actor.id,
      boundsOf(period),
    ]);
    return describeAll(tables, parcels.reverse());
  },
  topics: ({ answer, actor }) => saleTopics(actor.id, answer),
});
