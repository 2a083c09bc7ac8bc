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

let stockholmCalendar: Intl.DateTimeFormat | undefined;

/** The marketplace's business day, `2026-03-31`, wherever the visitor is. */
export function stockholmDay(instant: Instant): string {
  // Made on first use, since loading a time zone takes tens of milliseconds.
  stockholmCalendar ??= new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Stockholm' });
  return stockholmCalendar.format(new Date(instant));
}
