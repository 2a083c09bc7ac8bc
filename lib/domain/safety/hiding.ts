import { addTime, DAY, type Instant } from '../time';
import type { Report } from './report';

/** How long a report that was found groundless counts against whoever made it. */
const MEMORY = 90 * DAY;
const MOST_AT_ONCE = 3;

export interface HidingFacts {
  sellerId: string;
  /** When the reporter registered. */
  joinedAt: Instant;
  /** The reporter's earlier reports. */
  earlier: Report[];
  /** Whether a moderator has cleared the listing of such a report, and it is unchanged since. */
  isCleared: boolean;
}

/** Whether a member's grave report hides the listing. One that does not still leads the queue. */
export function mayHide(
  { sellerId, joinedAt, earlier, isCleared }: HidingFacts,
  at: Instant,
): boolean {
  const hiding = earlier.filter(({ hides }) => hides);
  const groundless = hiding.filter(
    ({ status, createdAt }) => status === 'dismissed' && createdAt > addTime(at, -MEMORY),
  );
  const isDoubted =
    groundless.length >= 2 || groundless.some(({ subjectId }) => subjectId === sellerId);
  const room = joinedAt > addTime(at, -DAY) ? 1 : MOST_AT_ONCE;
  return !isCleared && !isDoubted && hiding.filter(({ status }) => status === 'open').length < room;
}
