import { stockholmDay, type Instant } from '../time';
import { deliveredAt, isUnderWay, type Parcel, type Role } from './parcel';
import { isRefunded, PARCEL_STATUSES, type ParcelStatus } from './parcel-status';
import { WITHDRAWAL_DAYS, withdrawalRight, type Goods } from './withdrawal';
import { addDays, nextWorkingDay } from './working-days';

type ParcelFacts = Pick<Parcel, 'status' | 'history'> & {
  lines: Goods[];
};

interface Transition {
  from: ParcelStatus[];
  to: ParcelStatus;
  by: Role[];
  when?: (parcel: ParcelFacts, at: Instant) => boolean;
}

/** The period runs to the end of this day in Sweden. */
export function lastWithdrawalDay(delivered: Instant): string {
  return nextWorkingDay(addDays(stockholmDay(delivered), WITHDRAWAL_DAYS));
}

function mayWithdraw(parcel: ParcelFacts, at: Instant): boolean {
  if (parcel.lines.every((line) => withdrawalRight(line) === 'none')) return false;
  const delivered = deliveredAt(parcel);
  return !delivered || stockholmDay(at) <= lastWithdrawalDay(delivered);
}

/** The admin can set a parcel that has not been refunded to any other status. */
function byAdmin(to: ParcelStatus, ...alsoFrom: ParcelStatus[]): Transition {
  const from = PARCEL_STATUSES.filter((status) => status !== to && !isRefunded({ status }));
  return { from: [...from, ...alsoFrom], to, by: ['admin'] };
}

/** Every way that a parcel can move. Commands check against it, and the buttons come from it. */
export const LIFE_CYCLE = {
  ship: { from: ['processing'], to: 'shipped', by: ['seller'] },
  deliver: { from: ['shipped'], to: 'delivered', by: ['buyer', 'seller'] },
  complete: { from: ['delivered'], to: 'completed', by: ['buyer'] },
  cancel: { from: ['processing'], to: 'cancelled', by: ['buyer', 'seller'] },
  reportProblem: { from: ['shipped', 'delivered'], to: 'disputed', by: ['buyer'] },
  withdraw: {
    from: ['shipped', 'delivered', 'completed', 'disputed'],
    to: 'withdrawn',
    by: ['buyer'],
    when: mayWithdraw,
  },
  receiveReturn: { from: ['withdrawn'], to: 'returned', by: ['seller'] },

  setPending: byAdmin('pending'),
  setProcessing: byAdmin('processing', 'cancelled'),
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

export function allowedActions(parcel: ParcelFacts, role: Role, at: Instant): ParcelAction[] {
  return PARCEL_ACTIONS.filter((action) => {
    const { from, by, when }: Transition = LIFE_CYCLE[action];
    return from.includes(parcel.status) && by.includes(role) && (when?.(parcel, at) ?? true);
  });
}

export function mayCorrectTracking(parcel: Pick<Parcel, 'status' | 'tracking'>): boolean {
  return parcel.tracking !== null && isUnderWay(parcel);
}

export function mayReview(parcel: Pick<Parcel, 'history' | 'splitFrom'>): boolean {
  return deliveredAt(parcel) !== null && !parcel.splitFrom;
}
