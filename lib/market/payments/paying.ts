import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import { addressSchema } from '@/lib/domain/account/address';
import { agreedItemsField, type AgreedItem } from '@/lib/domain/cart/cart';
import { Failure } from '@/lib/domain/failure';
import { Setback } from '@/lib/domain/jobs/job';
import type { Ore } from '@/lib/domain/money';
import { whyNotChargeable } from '@/lib/domain/payments/checkout';
import type { PaymentState } from '@/lib/domain/payments/provider';
import { now } from '@/lib/domain/time';
import { idField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { requireConsent } from '../account/consent';
import { schedule } from '../jobs/queue';
import { command } from '../operation';
import { requireAgreedCart } from '../orders/sell-cart';
import { decideCheckout, nextLook } from './checkouts';
import { requireFewDeclines } from './declines';
import { askGateway } from './providers';

async function amountToPay(tables: Reader, buyerId: string, agreed: AgreedItem[]): Promise<Ore> {
  const { total } = await requireAgreedCart(tables, buyerId, agreed);
  const obstacle = whyNotChargeable(total);
  if (obstacle) throw new Failure(obstacle);
  const checkouts = await tables.find('checkouts', 'buyerId', [buyerId]);
  await requireFewDeclines(tables, buyerId, checkouts.filter(({ failure }) => !failure).length);
  return total;
}

/** Without a clear answer the payment is given up, and so released even if it did go through. */
function asFailed(error: unknown): PaymentState {
  if (error instanceof Setback) return { is: 'failed', why: 'payment-failed' };
  throw error;
}

/**
 * Checkout at a gateway: authorises the cart's total on a card, and places the order. If the bank
 * has a challenge first, `payments.completeCheckout` follows that.
 */
export const authorise = command({
  access: 'member',
  input: v.strictObject({
    address: addressSchema,
    agreed: agreedItemsField,
    paymentMethodId: idField,
  }),
  prepare: ({ setup, actor: buyer }, { address, agreed, paymentMethodId }) =>
    askGateway(setup, async (gateway) => {
      requireConsent(setup, buyer);
      const [id, buyerId] = [newId(), buyer.id];
      const amount = await setup.store.read((tables) => amountToPay(tables, buyerId, agreed));
      const reference = await gateway.open(id, amount);
      // Stored before any card is asked, so that a crash leaves nothing that no job knows of.
      await setup.store.write(async (tables) => {
        await amountToPay(tables, buyerId, agreed);
        await tables.add('checkouts', {
          ...{ id, buyerId, provider: gateway.name, reference, amount, address, agreed },
          ...{ failure: null, createdAt: now() },
        });
        await schedule(tables, 'checkout', id, { dueAt: nextLook() });
      });
      return { id, state: await gateway.authorise(reference, paymentMethodId).catch(asFailed) };
    }),
  run: ({ tables }, _, { id, state }) => decideCheckout(tables, id, state),
});

/** Asks the gateway how the challenge went. The browser's own word counts for nothing. */
export const completeCheckout = command({
  access: 'member',
  input: v.strictObject({ checkoutId: idField }),
  async prepare({ setup, actor }, { checkoutId }): Promise<PaymentState> {
    const [checkout, order] = await setup.store.read((tables) =>
      Promise.all([tables.get('checkouts', checkoutId), tables.get('orders', checkoutId)]),
    );
    const { buyerId = actor.id } = checkout ?? order ?? {};
    if (buyerId !== actor.id) throw new Failure('not-yours');
    if (!checkout) return { is: 'failed', why: 'payment-failed' };
    return askGateway(setup, (gateway) => gateway.inspect(checkout.reference).catch(asFailed));
  },
  run: ({ tables }, { checkoutId }, state) => decideCheckout(tables, checkoutId, state),
});
