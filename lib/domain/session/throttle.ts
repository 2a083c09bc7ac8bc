import { Failure, type FailureCode } from '../failure';
import { HOUR, MINUTE } from '../time';

// Times are milliseconds since 1970, oldest first.

/** How long a wrong secret, and a command, count against whoever made them. */
export const ATTEMPT_WINDOW = HOUR;
export const COMMAND_WINDOW = MINUTE;

const FREE_ATTEMPTS = 5;
const FIRST_PAUSE = 5000;
const LONGEST_PAUSE = 15 * MINUTE;

/** Times ahead of the clock go too, so that setting it back locks nobody out. */
export function withinWindow(times: number[], at: number, window: number): number[] {
  return times.filter((time) => time > at - window && time <= at);
}

function refuseUntil(code: FailureCode, until: number, at: number): void {
  if (until > at) throw new Failure(code, { count: Math.ceil((until - at) / 1000) });
}

/** After a few wrong secrets, each further try waits twice as long as the one before. */
export function requireAttemptAllowed(earlier: number[], at: number): void {
  if (earlier.length < FREE_ATTEMPTS) return;
  const pause = Math.min(FIRST_PAUSE * 2 ** (earlier.length - FREE_ATTEMPTS), LONGEST_PAUSE);
  refuseUntil('too-many-attempts', (earlier.at(-1) ?? 0) + pause, at);
}

export function requireCommandAllowed(earlier: number[], at: number, limit: number): void {
  refuseUntil('rate-limited', (earlier.at(-limit) ?? -Infinity) + COMMAND_WINDOW, at);
}
