import { Setback } from '../jobs/job';
import type { Order } from '../orders/order';
import type { Parcel } from '../orders/parcel';
import { pick } from '../pick';
import { stockholmDay, type Instant } from '../time';
import { newEntry, type Entry, type EntryKind } from './ledger';
import type { Movement, PaymentRef } from './provider';

export interface Difference extends Pick<Movement, 'id' | 'kind' | 'amount'> {
  problem: 'unknown-order' | 'not-at-provider' | 'other-amount';
}

/** What came of comparing the ledger with a gateway's movements. */
export interface LedgerCheck {
  since: Instant;
  compared: number;
  /** Movements that the ledger lacked, and now has. */
  booked: number;
  differenceCount: number;
  /** The first of them. */
  differences: Difference[];
}

/** A test card has no reference, and needs none. */
export function paymentOf({ id, paymentReference }: Order): PaymentRef {
  return { orderId: id, reference: paymentReference ?? '' };
}

export interface OrderBooks {
  order: Order;
  parcels: Parcel[];
  entries: Entry[];
}

/** A chargeback that is won after it was lost has already been taken from the sellers. */
function kindOf({ id, kind }: Movement, entries: Entry[]): EntryKind {
  const wasLost = entries.some((entry) => entry.id === id.replace(/:won$/, ':lost'));
  return kind === 'chargeback-won' && wasLost ? 'recovery' : kind;
}

export function entryOfMovement(
  { order, parcels, entries }: OrderBooks,
  movement: Movement,
): Entry {
  const parcel = parcels.find(({ id }) => id === movement.parcelId);
  // Only a restore can lose a parcel.
  if (movement.parcelId && !parcel) throw new Setback('unknown-parcel', true);
  return newEntry({
    ...pick(movement, 'id', 'amount', 'createdAt', 'parcelId', 'payee'),
    kind: kindOf(movement, entries),
    ...(parcel && { sellerId: parcel.sellerId }),
    ...{ provider: order.provider, orderId: order.id, soldOn: stockholmDay(order.createdAt) },
  });
}

export function notYetBooked(movements: Movement[], entries: Entry[]): Movement[] {
  return movements.filter((movement) => !entries.some(({ id }) => id === movement.id));
}
