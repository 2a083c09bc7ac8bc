import { jobId } from '@/lib/domain/jobs/job';
import type { Writer } from '@/lib/storage/store';
import { schedule } from '../jobs/queue';

/** All that is taken from a webhook: that something has happened, and to what. */
export type GatewayNews =
  { about: 'checkout'; checkoutId: string } | { about: 'payment' | 'payee'; reference: string };

/** Leaves a job that asks the gateway, so news that comes twice, late or out of order does no harm. */
export async function hearFromGateway(tables: Writer, news: GatewayNews): Promise<void> {
  if (news.about === 'checkout') {
    const isOpen = await tables.get('jobs', jobId('checkout', news.checkoutId));
    if (isOpen) await schedule(tables, 'checkout', news.checkoutId);
  } else if (news.about === 'payment') {
    const [order] = await tables.find('orders', 'paymentReference', [news.reference]);
    if (order) await schedule(tables, 'sync', order.id);
  } else {
    const [payee] = await tables.find('payees', 'reference', [news.reference]);
    if (payee) await schedule(tables, 'payee', payee.accountId);
  }
}
