import { addDays, startOfStockholmDay } from '../calendar';
import { addTime, DAY, stockholmDay, type Instant } from '../time';
import { receivedAt, type Parcel, type ParcelEvent } from './parcel';
import { isRefunded, type ParcelStatus } from './parcel-status';
import { hasWithdrawalRight, WITHDRAWAL_DAYS, type Goods } from './withdrawal';
import { nextWorkingDay } from './working-days';

export const DAYS_TO_SHIP = 7;
export const DAYS_AFTER_DELIVERY = 3;
export const DAYS_AFTER_SHIPPING = 14;

/** The statuses in which a parcel moves on by itself. */
export const ON_THE_CLOCK: ParcelStatus[] = ['processing', 'shipped', 'delivered'];

/** What happens next if nobody acts: a cancellation, a completion, or the release of the share. */
export interface Deadline {
  kind: 'ship' | 'complete' | 'release';
  at: Instant;
}

export type TimedParcel = Pick<Parcel, 'status' | 'history' | 'clockFrom' | 'paymentHold'> & {
  lines: Goods[];
};

/** The period runs to the end of this day in Sweden. */
export function lastWithdrawalDay(received: Instant): string {
  return nextWorkingDay(addDays(stockholmDay(received), WITHDRAWAL_DAYS));
}

const later = (one: Instant, other: Instant): Instant => (one > other ? one : other);

function releaseAt(parcel: TimedParcel, completedAt: Instant): Instant {
  const received = receivedAt(parcel);
  if (!received || !hasWithdrawalRight(parcel.lines)) return completedAt;
  return later(completedAt, startOfStockholmDay(addDays(lastWithdrawalDay(received), 1)));
}

/** Null while the clock is stopped: by a problem, a return, a hold or a chargeback. */
export function deadlineOf(parcel: TimedParcel): Deadline | null {
  const { status, history, clockFrom } = parcel;
  const [latest, previous] = [history.at(-1), history.at(-2)];
  if (!latest || parcel.paymentHold) return null;
  if (status === 'completed') return { kind: 'release', at: releaseAt(parcel, latest.at) };
  if (!clockFrom) return null;

  const after = ({ at }: ParcelEvent, days: number): Instant =>
    addTime(later(at, clockFrom), days * DAY);
  if (status === 'processing') return { kind: 'ship', at: after(latest, DAYS_TO_SHIP) };
  if (status === 'shipped') return { kind: 'complete', at: after(latest, DAYS_AFTER_SHIPPING) };
  if (status !== 'delivered') return null;
  return latest.by === 'seller' && previous
    ? { kind: 'complete', at: after(previous, DAYS_AFTER_SHIPPING) }
    : { kind: 'complete', at: after(latest, DAYS_AFTER_DELIVERY) };
}

/** Whether the parcel is still open, or can be withdrawn from. Its seller sees the address that long. */
export function mayComeBack(parcel: TimedParcel, at: Instant): boolean {
  if (parcel.status !== 'completed') return !isRefunded(parcel);
  return releaseAt(parcel, at) > at;
}

const DAYS_OF_WARNING = { ship: 2, complete: 1, release: 0 };

/** When the deadline next needs attention: its reminder, or once that is past, the deadline itself. */
export function nextAlarm(deadline: Deadline, at: Instant): Instant {
  const reminder = addTime(deadline.at, -DAYS_OF_WARNING[deadline.kind] * DAY);
  return reminder > at ? reminder : deadline.at;
}
