import type { OrderDetails } from '@/lib/domain/orders/order';
import { mapPage, paginate, type Page } from '@/lib/domain/paging';
import { newestFirst } from '@/lib/domain/time';
import { readAs, type Token } from '../actor';
import { describeOrder } from './order-details';

export function listOrders(token: Token, page: number): Promise<Page<OrderDetails>> {
  return readAs(token, async (tables, buyer) => {
    const orders = (await tables.where('orders', 'buyerId', buyer.id)).sort(newestFirst);
    return mapPage(paginate(orders, page), (order) => describeOrder(tables, order, 'buyer'));
  });
}

export function getOrder(token: Token, id: string): Promise<OrderDetails | null> {
  return readAs(token, async (tables, buyer) => {
    const order = await tables.get('orders', id);
    return order?.buyerId === buyer.id ? describeOrder(tables, order, 'buyer') : null;
  });
}
