import type { ParcelAction } from '@/lib/domain/orders/life-cycle';
import { call } from '../market';
import type { Member, Shipment } from './model';
import { attempt, type Command } from './turn';

function recordMove(shipment: Shipment, status: string, by: Member | null) {
  shipment.status = status;
  if (status === 'cancelled' || status === 'returned')
    for (const { item, quantity } of shipment.lines) item.stock += quantity;
  for (const party of [shipment.buyer, shipment.seller])
    if (party !== by) party.unreadNotifications++;
}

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
