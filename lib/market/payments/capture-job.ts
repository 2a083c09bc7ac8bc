import { Setback } from '@/lib/domain/jobs/job';
import { isRefunded } from '@/lib/domain/orders/parcel-status';
import { paymentOf } from '@/lib/domain/payments/movement';
import type { Movement } from '@/lib/domain/payments/provider';
import type { JobHandler } from '../jobs/queue';
import { notify } from '../notifications/notify';
import { applyMove } from '../orders/parcel-moves';
import { bookMovements, readBooks } from './movements';
import { gatewayNamed } from './providers';

/** Charges a new order's card, or cancels the order. Nothing can be shipped before that. */
export const captureJob: JobHandler<Movement[] | 'not-charged'> = {
  async prepare(setup, { subjectId, key, attempts }) {
    const books = await setup.store.read((tables) => readBooks(tables, subjectId));
    if (!books) return [];
    const gateway = gatewayNamed(setup, books.order.provider);
    const payment = paymentOf(books.order);
    const step = books.parcels.every(isRefunded) ? 'release' : 'capture';
    // A payment is captured once whatever the key, and an old key would only replay its error.
    const state = await gateway[step](payment.reference, `${key}:${step}:${attempts}`);
    if (state.is === 'failed') return 'not-charged';
    const movements = state.is === 'captured' ? await gateway.listMovements(payment) : [];
    if (movements.length === 0) throw new Setback('not-captured');
    return movements;
  },
  async run(tables, { subjectId: orderId }, result) {
    if (result !== 'not-charged') return void (await bookMovements(tables, orderId, result));
    const books = await readBooks(tables, orderId);
    if (!books) return undefined;
    for (const parcel of books.parcels.filter((each) => !isRefunded(each)))
      await applyMove(tables, parcel, 'payment', 'setCancelled');
    const { buyerId, totalAmount: amount } = books.order;
    await notify(tables, buyerId, { kind: 'payment-released', amount });
    return undefined;
  },
};
