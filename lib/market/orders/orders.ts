import * as v from 'valibot';
import { mapPage } from '@/lib/domain/paging';
import { idField, pageField } from '@/lib/domain/validation';
import { query } from '../operation';
import { describeOrder, partyTopics } from './order-details';

export const listOrders = query({
  access: 'member',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables, actor }, { page }) =>
    mapPage(await tables.page('orders', 'buyerId,createdAt', [actor.id], page), (order) =>
      describeOrder(tables, order, 'buyer'),
    ),
  topics: ({ answer, actor }) => [
    'clock',
    `orders:${actor.id}`,
    ...partyTopics(answer.items.flatMap(({ parcels }) => parcels)),
  ],
});

export const getOrder = query({
  access: 'member',
  input: v.strictObject({ orderId: idField }),
  async run({ tables, actor }, { orderId }) {
    const order = await tables.get('orders', orderId);
    return order?.buyerId === actor.id ? describeOrder(tables, order, 'buyer') : null;
  },
  topics: ({ answer, actor }) => [
    'clock',
    `orders:${actor.id}`,
    ...partyTopics(answer?.parcels ?? []),
  ],
});
