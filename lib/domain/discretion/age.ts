import { LIMITS } from '../limits';

export type AgeProblem = 'missing' | 'future' | 'implausible' | 'too-young';

const OLDEST_PLAUSIBLE_AGE = 120;

/**
 * Compares calendar dates in the visitor's own time zone, so a birthday begins at their midnight.
 * Someone born on 29 February comes of age on 1 March.
 */
export function checkAge(dateOfBirth: string, today: Date): AgeProblem | null {
  const [, year, month, day] = /^(\d{4,})-(\d\d)-(\d\d)$/.exec(dateOfBirth)?.map(Number) ?? [];
  if (year === undefined || month === undefined || day === undefined) return 'missing';

  const birthdayIsAhead = (month - (today.getMonth() + 1) || day - today.getDate()) > 0;
  const age = today.getFullYear() - year - Number(birthdayIsAhead);
  if (age < 0) return 'future';
  if (age > OLDEST_PLAUSIBLE_AGE) return 'implausible';
  return age < LIMITS.minimumAge ? 'too-young' : null;
}
