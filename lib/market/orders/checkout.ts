import * as v from 'valibot';
import { STRIPE_KEY } from '@/lib/build-settings';
import { newId } from '@/lib/crypto/web-crypto';
import { addressSchema } from '@/lib/domain/account/address';
import { agreedItemsField } from '@/lib/domain/cart/cart';
import { Failure } from '@/lib/domain/failure';
import { cardSummarySchema } from '@/lib/domain/orders/order';
import { entryOfMovement } from '@/lib/domain/payments/movement';
import { chargeTestCard } from '@/lib/payments/test-cards';
import { requireConsent } from '../account/consent';
import { command } from '../operation';
import { countDecline, requireFewDeclines } from '../payments/declines';
import { announceOrder, requireAgreedCart, sellCart } from './sell-cart';

/**
 * Checkout with a test card, and returns the order's id. Nothing outside has to agree, so it takes
 * one step. A shop with a gateway has `payments.authorise` in its place.
 */
export const placeOrder = command({
  access: 'member',
  input: v.strictObject({
    address: addressSchema,
    card: cardSummarySchema,
    agreed: agreedItemsField,
  }),
  async run({ tables, actor: buyer, setup }, { address, card, agreed }) {
    if (setup.gateway) throw new Failure('wrong-provider');
    requireConsent(setup, buyer);
    const [cart] = await Promise.all([
      requireAgreedCart(tables, buyer.id, agreed),
      requireFewDeclines(tables, buyer.id),
    ]);
    // Stripe's field on the browser-only site takes any card, and nobody is asked about it.
    const isUnasked = !setup.isShared && STRIPE_KEY !== '';
    const charge = chargeTestCard(isUnasked ? null : card, cart.total, newId());
    const { order, parcels } = await sellCart(tables, cart, {
      ...{ id: newId(), buyerId: buyer.id, shippingAddress: address },
      ...{ card, provider: 'test-cards', paymentReference: null },
    });
    await tables.add('ledger', entryOfMovement({ order, parcels, entries: [] }, charge));
    await announceOrder(tables, order, parcels);
    return order.id;
  },
  async afterRefusal(tables, buyer, { code }) {
    if (code.startsWith('card-')) await countDecline(tables, buyer.id);
  },
});
