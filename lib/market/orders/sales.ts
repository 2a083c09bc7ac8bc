import * as v from 'valibot';
import { SELLER_QUEUES } from '@/lib/domain/orders/parcel';
import { mapPage } from '@/lib/domain/paging';
import type { Topic } from '@/lib/domain/topic';
import { idField, pageField } from '@/lib/domain/validation';
import { NO_INPUT, query } from '../operation';
import { describeParcel, partyTopics } from './order-details';

// A seller's own parcels. The rest of each order is not theirs to see.

const saleTopics = (id: string): Topic[] => [`orders:${id}`, `payouts:${id}`];

export const listSales = query({
  access: 'member',
  input: v.strictObject({
    tab: v.optional(v.picklist(['all', 'toShip', 'returns']), 'all'),
    page: pageField,
  }),
  async run({ tables, actor: { id } }, { tab, page }) {
    const parcels = await (tab === 'all'
      ? tables.page('parcels', 'sellerId,createdAt', [id], page)
      : tables.page('parcels', 'sellerId,status,createdAt', [id, SELLER_QUEUES[tab]], page));
    const counts = {
      all: await tables.count('parcels', 'sellerId,createdAt', [id]),
      toShip: await tables.count('parcels', 'sellerId,status,createdAt', [
        id,
        SELLER_QUEUES.toShip,
      ]),
      returns: await tables.count('parcels', 'sellerId,status,createdAt', [
        id,
        SELLER_QUEUES.returns,
      ]),
    };
    return {
      ...(await mapPage(parcels, (parcel) => describeParcel(tables, parcel, 'seller'))),
      counts,
    };
  },
  topics: ({ answer, actor }) => [...saleTopics(actor.id), ...partyTopics(answer.items)],
});

export const getSale = query({
  access: 'member',
  input: v.strictObject({ parcelId: idField }),
  async run({ tables, actor }, { parcelId }) {
    const parcel = await tables.get('parcels', parcelId);
    return parcel?.sellerId === actor.id ? describeParcel(tables, parcel, 'seller') : null;
  },
  topics: ({ answer, actor }) => [...saleTopics(actor.id), ...partyTopics(answer ? [answer] : [])],
});

/** All of them, newest first, for a spreadsheet. */
export const exportSales = query({
  access: 'member',
  input: NO_INPUT,
  async run({ tables, actor }) {
    const parcels = (await tables.find('parcels', 'sellerId,createdAt', [actor.id])).reverse();
    return Promise.all(parcels.map((parcel) => describeParcel(tables, parcel, 'seller')));
  },
  topics: ({ answer, actor }) => [...saleTopics(actor.id), ...partyTopics(answer)],
});
