import type { Instant } from '@/lib/domain/time';
import { SERVICE_FEE_PERCENT } from '@/lib/settings';

// Dates and numbers are Swedish in every language.
const LOCALE = 'sv-SE';
const PLAIN = new Intl.NumberFormat(LOCALE);
const ONE_DECIMAL = new Intl.NumberFormat(LOCALE, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

export const FEE_PERCENT = PLAIN.format(SERVICE_FEE_PERCENT);

export function formatCount(count: number): string {
  return PLAIN.format(count);
}

export function formatDecimal(value: number): string {
  return ONE_DECIMAL.format(value);
}

/** `1 item`, `2 items`. English and Swedish both have just these two forms. */
export function counted(count: number, one: string, many: string): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function formatDate(instant: Instant): string {
  return new Date(instant).toLocaleDateString(LOCALE);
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
