import type { Account } from '@/lib/domain/account/account';
import { savedAddressForm, type AddressForm } from '@/lib/domain/account/address';
import { agreedItemsOf, type Cart } from '@/lib/domain/cart/cart';
import { Failure } from '@/lib/domain/failure';
import { overlay } from '@/lib/domain/overlay';
import type { EnteredCard } from '@/lib/domain/payments/checkout';
import { DURATIONS, wait } from '@/lib/timing';
import { worthKeeping } from '../device/keep-data';
import { keepUnsent, readUnsent } from '../device/unsent';
import { command } from '../market/command';

const placeOrder = worthKeeping(command('orders.placeOrder'));

/** What the buyer last typed at checkout, over their saved address. */
export function checkoutAddress(buyer: Account): AddressForm {
  return overlay(readUnsent(buyer.id, 'address'), savedAddressForm(buyer));
}

export function keepCheckoutAddress(buyer: Account, address: AddressForm | undefined): void {
  keepUnsent(buyer.id, 'address', address);
}

interface Checkout {
  buyer: Account;
  /** As the buyer saw it when they pressed Pay. */
  cart: Cart;
  address: AddressForm;
  /** Throws a `Failure` if it is no card. */
  readCard: () => Promise<EnteredCard>;
  hasGateway: boolean;
}

async function payWithTestCard({ cart, address, readCard }: Checkout): Promise<void> {
  const [{ summary: card }] = await Promise.all([readCard(), wait(DURATIONS.payment)]);
  await placeOrder({ address, card, agreed: agreedItemsOf(cart) });
}

async function payAtGateway({ cart, address, readCard }: Checkout): Promise<void> {
  const { atGateway } = await readCard();
  if (!atGateway) throw new Failure('wrong-provider');
  const { paymentMethodId, answerChallenge } = atGateway;
  let outcome = await command('payments.authorise')({
    address,
    agreed: agreedItemsOf(cart),
    paymentMethodId,
  });
  if (outcome.is === 'waiting' && outcome.challenge) {
    // However it ends, the server asks the gateway.
    await answerChallenge(outcome.challenge).catch(() => undefined);
    outcome = await command('payments.completeCheckout')({ checkoutId: outcome.checkoutId });
  }
  if (outcome.is !== 'placed')
    throw new Failure(outcome.is === 'refused' ? outcome.why : 'payment-pending');
}

export async function checkOut(checkout: Checkout): Promise<void> {
  await (checkout.hasGateway ? payAtGateway : payWithTestCard)(checkout);
  keepCheckoutAddress(checkout.buyer, undefined);
}
