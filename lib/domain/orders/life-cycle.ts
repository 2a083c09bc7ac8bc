import { isReleasable } from '../payments/parcel-books';
import { stockholmDay, type Instant } from '../time';
import { lastWithdrawalDay, type TimedParcel } from './deadlines';
import { deliveredAt, isUnderWay, receivedAt, type Mover, type Parcel } from './parcel';
import { isRefunded, PARCEL_STATUSES, type ParcelStatus } from './parcel-status';
import type { CaseStepKind } from './problem-case';
import { hasWithdrawalRight } from './withdrawal';

/** `remedy` is what the seller has done about a problem. */
type ParcelFacts = TimedParcel & Pick<Parcel, 'provider'> & { remedy?: CaseStepKind };

interface Transition {
  from: ParcelStatus[];
  to: ParcelStatus;
  by: Mover[];
  when?: (parcel: ParcelFacts, at: Instant) => boolean;
}

function mayWithdraw(parcel: ParcelFacts, at: Instant): boolean {
  const received = receivedAt(parcel);
  const isInTime = !received || stockholmDay(at) <= lastWithdrawalDay(received);
  return isInTime && hasWithdrawalRight(parcel.lines);
}

const isPaidFor = ({ paymentHold }: ParcelFacts): boolean => paymentHold === null;

/** The admin can set a parcel that has been charged for, and not refunded, to any other status. */
function byAdmin(to: ParcelStatus, ...alsoFrom: ParcelStatus[]): Transition {
  const from = PARCEL_STATUSES.filter((status) => status !== to && !isRefunded({ status }));
  const when = ({ paymentHold }: ParcelFacts): boolean =>
    paymentHold !== 'uncaptured' || to === 'cancelled';
  return { from: [...from, ...alsoFrom], to, by: ['admin', 'deadline', 'payment'], when };
}

/** Every way that a parcel can move. Commands check against it, and the buttons come from it. */
export const LIFE_CYCLE = {
  ship: { from: ['processing'], to: 'shipped', by: ['seller'], when: isPaidFor },
  deliver: { from: ['shipped'], to: 'delivered', by: ['buyer', 'seller'] },
  complete: { from: ['delivered'], to: 'completed', by: ['buyer'] },
  cancel: { from: ['processing'], to: 'cancelled', by: ['buyer', 'seller'] },
  reportProblem: { from: ['shipped', 'delivered'], to: 'disputed', by: ['buyer'] },
  acceptRefund: {
    from: ['disputed'],
    to: 'completed',
    by: ['buyer'],
    when: ({ remedy }) => remedy === 'refund',
  },
  acceptReturn: {
    from: ['disputed'],
    to: 'withdrawn',
    by: ['buyer'],
    when: ({ remedy }) => remedy === 'return',
  },
  closeProblem: { from: ['disputed'], to: 'delivered', by: ['buyer'] },
  withdraw: {
    from: ['shipped', 'delivered', 'completed', 'disputed'],
    to: 'withdrawn',
    by: ['buyer'],
    when: mayWithdraw,
  },
  receiveReturn: { from: ['withdrawn'], to: 'returned', by: ['seller'] },
  // After the release it would be the shop's money that the seller gave away.
  refund: {
    from: ['shipped', 'delivered', 'completed', 'disputed', 'withdrawn'],
    to: 'refunded',
    by: ['seller'],
    when: (parcel, at) => isPaidFor(parcel) && !isReleasable(parcel, at),
  },

  setPending: byAdmin('pending'),
  setProcessing: {
    ...byAdmin('processing', 'cancelled'),
    // Only a test card can be charged anew.
    when: ({ status, provider }) => status !== 'cancelled' || provider === 'test-cards',
  },
  setShipped: byAdmin('shipped'),
  setDelivered: byAdmin('delivered'),
  setCompleted: byAdmin('completed'),
  setRefunded: byAdmin('refunded'),
  setReturned: byAdmin('returned', 'refunded'),
  setCancelled: byAdmin('cancelled'),
} satisfies Record<string, Transition>;

export type ParcelAction = keyof typeof LIFE_CYCLE;
export const PARCEL_ACTIONS = Object.keys(LIFE_CYCLE) as ParcelAction[];
export type AdminAction = Extract<ParcelAction, `set${string}`>;

export function isAdminAction(action: ParcelAction): action is AdminAction {
  return action.startsWith('set');
}

export function allowedActions(parcel: ParcelFacts, role: Mover, at: Instant): ParcelAction[] {
  return PARCEL_ACTIONS.filter((action) => {
    const { from, by, when }: Transition = LIFE_CYCLE[action];
    return from.includes(parcel.status) && by.includes(role) && (when?.(parcel, at) ?? true);
  });
}

/** How refunding all that is left ends the parcel. Null if the role may refund none of it. */
export function refundingAction(
  parcel: ParcelFacts,
  role: Mover,
  at: Instant,
): ParcelAction | null {
  const endings: ParcelAction[] = ['cancel', 'refund', 'setRefunded'];
  if (role === 'buyer' || !isPaidFor(parcel)) return null;
  return allowedActions(parcel, role, at).find((action) => endings.includes(action)) ?? null;
}

export function mayCorrectTracking(parcel: Pick<Parcel, 'status' | 'tracking'>): boolean {
  return parcel.tracking !== null && isUnderWay(parcel);
}

export function mayReview(parcel: Pick<Parcel, 'history' | 'splitFrom'>): boolean {
  return deliveredAt(parcel) !== null && !parcel.splitFrom;
}
