/** An instant as ISO 8601 in UTC, so that instants sort as text. */
export type Instant = string;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The one clock. It reads `Date.now`, which tests can set. */
export function now(): Instant {
  return new Date(Date.now()).toISOString();
}

export function addTime(instant: Instant, milliseconds: number): Instant {
  return new Date(Date.parse(instant) + milliseconds).toISOString();
}

export function newestFirst(a: { createdAt: Instant }, b: { createdAt: Instant }): number {
  return Number(a.createdAt < b.createdAt) - Number(a.createdAt > b.createdAt);
}

/** How many midnights lie between an instant and `today`, in the visitor's time zone. */
export function daysAgo(instant: Instant, today: Instant): number {
  const midnight = (at: Instant): number => new Date(at).setHours(0, 0, 0, 0);
  // Rounded, since a day with a clock change is not 24 hours long.
  return Math.round((midnight(today) - midnight(instant)) / DAY);
}

/** The EU changes its clocks at 01:00 UTC on the last Sunday of March and of October. */
function clockChange(year: number, month: 'March' | 'October'): number {
  const lastDay = new Date(Date.UTC(year, month === 'March' ? 2 : 9, 31, 1));
  return lastDay.getTime() - lastDay.getUTCDay() * DAY;
}

/**
 * The marketplace's business day, `2026-03-31`, wherever the visitor is. Loading `Intl`'s time zone
 * would freeze a product's page as it counts the view, so a test holds this to it instead.
 */
export function stockholmDay(instant: Instant): string {
  const time = Date.parse(instant);
  const year = new Date(time).getUTCFullYear();
  const isSummer = time >= clockChange(year, 'March') && time < clockChange(year, 'October');
  return addTime(instant, (isSummer ? 2 : 1) * HOUR).slice(0, 10);
}
