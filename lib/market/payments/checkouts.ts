import { isAsAgreed } from '@/lib/domain/cart/cart';
import type { FailureCode } from '@/lib/domain/failure';
import { Setback } from '@/lib/domain/jobs/job';
import { CHECKOUT_LIFE, type Checkout, type CheckoutOutcome } from '@/lib/domain/payments/checkout';
import type { PaymentState } from '@/lib/domain/payments/provider';
import { addTime, MINUTE, now, type Instant } from '@/lib/domain/time';
import { deleteByKey } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { readCart } from '../cart/cart-lines';
import { dropJob, schedule, type JobHandler } from '../jobs/queue';
import { notify } from '../notifications/notify';
import { sellCart } from '../orders/sell-cart';
import { countDecline } from './declines';
import { gatewayNamed } from './providers';

/** When a checkout is looked at, in case its tab and its webhook both stay silent. */
export const nextLook = (): Instant => addTime(now(), MINUTE);

async function giveUp(
  tables: Writer,
  checkout: Checkout,
  why: FailureCode,
): Promise<CheckoutOutcome> {
  await tables.put('checkouts', { ...checkout, failure: why });
  await schedule(tables, 'checkout', checkout.id);
  return { is: 'refused', why };
}

/**
 * Decides a checkout by its payment's state. The buyer's request, a webhook and the job may each get
 * here, in any order. The first decides, and the others are told what it decided.
 */
export async function decideCheckout(
  tables: Writer,
  id: string,
  state: PaymentState,
): Promise<CheckoutOutcome> {
  const checkout = await tables.get('checkouts', id);
  if (!checkout || checkout.failure) {
    if (await tables.get('orders', id)) return { is: 'placed', orderId: id };
    return { is: 'refused', why: checkout?.failure ?? 'payment-failed' };
  }
  const { buyerId, amount, provider, reference } = checkout;

  if (state.is === 'waiting') {
    const isInTime = now() < addTime(checkout.createdAt, CHECKOUT_LIFE);
    if (isInTime) return { is: 'waiting', checkoutId: id, challenge: state.challenge };
    return giveUp(tables, checkout, 'payment-unconfirmed');
  }
  if (state.is === 'failed') {
    if (state.why !== 'payment-failed') await countDecline(tables, buyerId);
    return giveUp(tables, checkout, state.why);
  }
  if (state.amount !== amount || state.currency !== 'sek')
    return giveUp(tables, checkout, 'payment-failed');

  const [buyer, cart] = [await tables.get('accounts', buyerId), await readCart(tables, buyerId)];
  if (buyer?.status !== 'active' || !isAsAgreed(cart, checkout.agreed)) {
    await notify(tables, buyerId, { kind: 'payment-released', amount });
    return giveUp(tables, checkout, 'goods-gone');
  }
  await sellCart(tables, cart, {
    ...{ id, buyerId, shippingAddress: checkout.address },
    ...{ card: state.card, provider, paymentReference: reference },
  });
  await tables.delete('checkouts', checkout);
  await dropJob(tables, 'checkout', id);
  await schedule(tables, 'capture', id);
  return { is: 'placed', orderId: id };
}

/** Sees every checkout through to an order or a release, whatever becomes of its tab. */
export const checkoutJob: JobHandler<PaymentState | 'over'> = {
  async prepare(setup, { subjectId, key, attempts }) {
    const checkout = await setup.store.read((tables) => tables.get('checkouts', subjectId));
    if (!checkout) return 'over';
    const gateway = gatewayNamed(setup, checkout.provider);
    if (!checkout.failure) return gateway.inspect(checkout.reference);
    const { is } = await gateway.release(checkout.reference, `${key}:${attempts}`);
    if (is !== 'failed')
      throw new Setback(is === 'captured' ? 'charged-without-order' : 'not-released');
    return 'over';
  },
  async run(tables, { subjectId }, state) {
    if (state === 'over') return void (await deleteByKey(tables, 'checkouts', subjectId));
    return (await decideCheckout(tables, subjectId, state)).is === 'waiting'
      ? nextLook()
      : undefined;
  },
};
