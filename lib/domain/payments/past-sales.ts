import { newJob, type Job } from '../jobs/job';
import { deadlineOf, type TimedParcel } from '../orders/deadlines';
import type { Parcel } from '../orders/parcel';
import type { Instant } from '../time';
import { sumsOf, type Entry, type EntryKind } from './ledger';
import { entryFor, postingsFor, type Posting } from './parcel-books';

/** What moved at once, on test cards, with each of these. */
const MOVED_WITH: Partial<Record<EntryKind, EntryKind>> = {
  sale: 'charge',
  refund: 'repayment',
  release: 'payout',
};

/** The books of a parcel that was sold without a ledger: sample data, or from version 1. */
export function booksOfPastSale(
  parcel: Parcel & TimedParcel,
  today: Instant,
): { ledger: Entry[]; jobs: Job[] } {
  const releaseAt = deadlineOf(parcel)?.at;

  function timeOf({ kind }: Posting): Instant {
    if (kind === 'sale' || kind === 'fee') return parcel.createdAt;
    return (kind === 'release' ? releaseAt : parcel.history.at(-1)?.at) ?? today;
  }

  const ledger = postingsFor(parcel, sumsOf([]), today).flatMap((posting) =>
    [posting.kind, MOVED_WITH[posting.kind]]
      .filter((kind) => kind !== undefined)
      .map((kind) =>
        entryFor(parcel, { ...posting, kind }, `${parcel.id}:${kind}`, timeOf(posting)),
      ),
  );
  const isHeld = releaseAt !== undefined && releaseAt > today;
  return { ledger, jobs: isHeld ? [newJob('deadline', parcel.id, parcel.id, releaseAt)] : [] };
}
