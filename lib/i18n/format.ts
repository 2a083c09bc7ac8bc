import { formatNumber } from '@/lib/domain/number-text';
import { MINUTE, type Instant } from '@/lib/domain/time';

// Dates and numbers are Swedish in every language.
const LOCALE = 'sv-SE';

export function formatCount(count: number): string {
  return formatNumber(count);
}

export function formatDecimal(value: number): string {
  return formatNumber(value, 1);
}

/** `1 item`, `2 items`. English and Swedish both have just these two forms. */
export function counted(count: number, one: string, many: string): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** A Swedish date is the ISO one. Loading `Intl`'s calendar would delay a product's first paint. */
export function formatDate(instant: Instant): string {
  const date = new Date(instant);
  date.setTime(date.getTime() - date.getTimezoneOffset() * MINUTE);
  return date.toJSON()?.slice(0, 10) ?? '';
}

export function formatTime(instant: Instant): string {
  return new Date(instant).toLocaleTimeString(LOCALE, { timeStyle: 'short' });
}

export function formatDateTime(instant: Instant): string {
  return `${formatDate(instant)} ${formatTime(instant)}`;
}

/** `24 dec.` */
export function formatShortDate(instant: Instant): string {
  return new Date(instant).toLocaleDateString(LOCALE, { month: 'short', day: 'numeric' });
}
