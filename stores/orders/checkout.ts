import type { Account } from '@/lib/domain/account/account';
import { savedAddressForm, type AddressForm } from '@/lib/domain/account/address';
import { agreedItemsOf, type Cart } from '@/lib/domain/cart/cart';
import type { CardSummary } from '@/lib/domain/orders/order';
import { overlay } from '@/lib/domain/overlay';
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
  /** Throws a `Failure` if the card is refused. */
  readCard: () => Promise<CardSummary>;
}

export async function checkOut({ buyer, cart, address, readCard }: Checkout): Promise<void> {
  const [card] = await Promise.all([readCard(), wait(DURATIONS.payment)]);
  await placeOrder({ address, card, agreed: agreedItemsOf(cart) });
  keepCheckoutAddress(buyer, undefined);
}
