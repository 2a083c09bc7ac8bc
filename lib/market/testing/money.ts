import { agreedItemsOf } from '@/lib/domain/cart/cart';
import type { ParcelAction } from '@/lib/domain/orders/life-cycle';
import { call, runJobs, store } from './market';
import { ADDRESS, setClock } from './steps';
import { SHIPMENT } from './traces';

export async function authorise(
  buyer: string,
  listingIds: string[],
  paymentMethodId = 'pm_card_visa',
) {
  for (const listingId of listingIds) await call(buyer, 'cart.addToCart', { listingId });
  const agreed = agreedItemsOf(await call(buyer, 'cart.getCart'));
  return call(buyer, 'payments.authorise', { address: ADDRESS, agreed, paymentMethodId });
}

/** The ids of the parcels, once the card has been charged. */
export async function buyAtGateway(buyer: string, ...listingIds: string[]) {
  const { orderId } = (await authorise(buyer, listingIds)) as { orderId: string };
  await runJobs();
  return (await call(buyer, 'orders.getOrder', { orderId }))!.parcels.map(({ id }) => id);
}

export function move(
  who: string,
  parcelId: string,
  action: ParcelAction,
  openedLineIds?: string[],
) {
  const form = { ...SHIPMENT, reason: 'It is broken.', acknowledged: true, openedLineIds };
  return call(who, 'orders.moveParcel', { parcelId, action, ...form });
}

export async function finish(seller: string, buyer: string, parcelId: string) {
  await move(seller, parcelId, 'ship');
  await move(buyer, parcelId, 'deliver');
  await move(buyer, parcelId, 'complete');
  await runJobs();
}

export async function letPass(milliseconds: number) {
  setClock(milliseconds);
  await runJobs();
}

export const saleOf = async (seller: string, parcelId: string) =>
  (await call(seller, 'orders.getSale', { parcelId }))!;

export const noticesOf = async (who: string) =>
  (await call(who, 'notifications.listNotifications')).items.map(({ kind }) => kind);

export const entriesOf = (orderId: string) =>
  store.read((tables) => tables.find('ledger', 'orderId', [orderId]));
