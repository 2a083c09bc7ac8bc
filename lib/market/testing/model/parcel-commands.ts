import type { ParcelAction } from '@/lib/domain/orders/life-cycle';
import { call } from '../market';
import { costOf, deadlineIn, type Member, type Model, type Shipment } from './model';
import { attempt, typed, type Command } from './turn';

function recordMove(shipment: Shipment, status: string, by: Member | null) {
  shipment.status = status;
  if (['cancelled', 'returned', 'refunded'].includes(status))
    shipment.refunded = costOf(shipment.lines);
  if (status === 'shipped') shipment.deadline = deadlineIn(14);
  else if (status !== 'delivered') shipment.deadline = null;
  else if (by === shipment.buyer) shipment.deadline = deadlineIn(3);
  if (status === 'cancelled' || status === 'returned')
    for (const { item, quantity } of shipment.lines) item.stock += quantity;
  for (const party of [shipment.buyer, shipment.seller])
    if (party !== by) party.unreadNotifications++;
}

/** What time alone has done. Gives the statuses that parcels have reached by it. */
export function passDeadlines({ shipments }: Model) {
  return shipments.flatMap((shipment) => {
    const { deadline, status, buyer, seller } = shipment;
    if (!deadline) return [];
    const isUnshipped = status === 'processing';
    if (Date.now() >= deadline.at) {
      recordMove(shipment, isUnshipped ? 'cancelled' : 'completed', null);
      return shipment.status;
    }
    if (!deadline.isReminded && deadlineIn(isUnshipped ? 2 : 1).at >= deadline.at) {
      deadline.isReminded = true;
      (isUnshipped ? seller : buyer).unreadNotifications++;
    }
    return [];
  });
}

/** By the seller while the share is held, and by the staff also after its payout. */
export const refundPart: Command = async ({ model, dice, admin }) => {
  const shipment = dice.mostly(model.shipments, ({ lines, refunded }) => refunded < costOf(lines));
  if (!shipment || shipment.seller.isSuspended) return;
  const left = costOf(shipment.lines) - shipment.refunded;
  const amount = dice.oneIn(8) ? left + 1 : dice.between(1, Math.max(1, left - 1));
  if (amount === left) return;
  const isByStaff = dice.oneIn(2);
  const form = { parcelId: shipment.id, amount: typed(amount), refundedBefore: shipment.refunded };
  const isClosed = left === 0 || (shipment.status === 'completed' && !isByStaff);
  return attempt(
    (isClosed && 'parcel-moved-on') || (amount > left && 'refund-too-large'),
    isByStaff
      ? call(admin, 'admin.refundParcel', { ...form, reason: 'A dent.' })
      : call(shipment.seller.token, 'orders.refundParcel', form),
    () => {
      shipment.refunded += amount;
      shipment.buyer.unreadNotifications++;
      if (isByStaff) shipment.seller.unreadNotifications++;
    },
  );
};

export function move(
  action: ParcelAction,
  roles: ('buyer' | 'seller')[],
  from: string[],
  to: string,
): Command {
  return async ({ model, dice, me }) => {
    const isAllowed = (shipment: Shipment) =>
      from.includes(shipment.status) && roles.some((role) => shipment[role] === me);
    const shipment = dice.mostly(model.shipments, isAllowed);
    if (!shipment) return;
    const refusal =
      (shipment.buyer !== me && shipment.seller !== me && 'not-yours') ||
      (!isAllowed(shipment) && 'parcel-moved-on');
    const form = { carrier: 'postnord', trackingNumber: 'SE123', reason: 'It is broken.' };
    return attempt(
      refusal,
      call(me.token, 'orders.moveParcel', { parcelId: shipment.id, action, ...form }),
      () => recordMove(shipment, to, me),
    );
  };
}

export const refund: Command = async ({ model, dice, admin }) => {
  const shipment = dice.mostly(model.shipments, ({ status }) => status === 'disputed');
  if (!shipment || shipment.status === 'refunded') return;
  const isBack = dice.oneIn(2);
  return attempt(
    ['cancelled', 'returned'].includes(shipment.status) && 'parcel-moved-on',
    call(admin, 'admin.setParcelStatus', {
      parcelId: shipment.id,
      action: isBack ? 'setReturned' : 'setRefunded',
      reason: 'As agreed.',
    }),
    () => recordMove(shipment, isBack ? 'returned' : 'refunded', null),
  );
};
