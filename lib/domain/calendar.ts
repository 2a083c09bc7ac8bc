import { addTime, DAY, HOUR, stockholmDay, type Instant } from './time';

// A day is written `2026-03-31`, and a month `2026-03`.

export function addDays(day: string, count: number): string {
  return addTime(`${day}T00:00:00Z`, count * DAY).slice(0, 10);
}

export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01T00:00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

/** Stockholm is two hours ahead of UTC in summer, and one in winter. */
export function startOfStockholmDay(day: string): Instant {
  const inSummer = addTime(`${day}T00:00:00Z`, -2 * HOUR);
  return stockholmDay(inSummer) === day ? inSummer : addTime(inSummer, HOUR);
}
