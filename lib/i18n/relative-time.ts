import { daysAgo, type Instant } from '@/lib/domain/time';
import { formatShortDate, formatTime } from './format';

interface DayWords {
  yesterday: string;
  daysAgo: (days: number) => string;
}

/** By calendar day: a minute past midnight, what came two minutes ago came yesterday. */
export function formatRelative(instant: Instant, today: Instant, words: DayWords): string {
  const days = daysAgo(instant, today);
  if (days <= 0) return formatTime(instant);
  if (days === 1) return words.yesterday;
  return days < 7 ? words.daysAgo(days) : formatShortDate(instant);
}
