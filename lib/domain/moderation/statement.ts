import { pick } from '../pick';
import { addTime, DAY, type Instant } from '../time';
import { isAgainst, type Decision, type DecisionStep } from './decision';

/** Six months, however long they are. Evidence is kept as long. */
export const APPEAL_TIME = 184 * DAY;

/** A decision as the member is told of it. It names neither a moderator nor a reporter. */
export interface StatementOfReasons extends Pick<
  Decision,
  | 'id'
  | 'createdAt'
  | 'measure'
  | 'targetKind'
  | 'targetIds'
  | 'title'
  | 'origin'
  | 'ground'
  | 'reason'
  | 'until'
  | 'status'
> {
  steps: Omit<DecisionStep, 'staffId'>[];
  isWaiting: boolean;
  /** Null once it cannot be appealed. */
  appealBy: Instant | null;
}

export function appealDeadline(decision: Decision, at: Instant): Instant | null {
  const deadline = addTime(decision.createdAt, APPEAL_TIME);
  const isUsed = decision.steps.some(({ kind }) => kind === 'appeal');
  const isOpen = isAgainst(decision) && decision.status === 'standing' && !isUsed;
  return isOpen && at <= deadline ? deadline : null;
}

export function toStatement(decision: Decision, at: Instant): StatementOfReasons {
  return {
    ...pick(decision, 'id', 'createdAt', 'measure', 'targetKind', 'targetIds', 'title'),
    ...pick(decision, 'origin', 'ground', 'reason', 'until', 'status'),
    steps: decision.steps
      .filter(({ kind }) => kind !== 'reopen')
      .map((step) => pick(step, 'kind', 'at', 'text')),
    isWaiting: decision.waitingSince !== null,
    appealBy: appealDeadline(decision, at),
  };
}

/**
 * What reopening does. A measure that stands stays in force while it gets a second look. Otherwise
 * the reports or the listings go back into the queue.
 */
export function reopeningOf(decision: Decision): 'second-look' | 'requeue' | null {
  const { status, waitingSince, reportIds, targetKind, steps } = decision;
  if (waitingSince || steps.at(-1)?.kind === 'reopen') return null;
  if (isAgainst(decision) && status === 'standing') return 'second-look';
  return reportIds.length > 0 || targetKind === 'listing' ? 'requeue' : null;
}
