import { Failure } from '@/lib/domain/failure';
import { DECLINES } from '@/lib/domain/payments/checkout';
import { withinWindow } from '@/lib/domain/session/throttle';
import type { Reader, Writer } from '@/lib/storage/store';

export const declinesKey = (buyerId: string): string => `declined:${buyerId}`;

/** Attempts `underWay` count too, or many could be made side by side. */
export async function requireFewDeclines(
  tables: Reader,
  buyerId: string,
  underWay = 0,
): Promise<void> {
  const at = Date.now();
  const stored = await tables.get('throttles', declinesKey(buyerId));
  const declines = withinWindow(stored?.times ?? [], at, DECLINES.within);
  if (declines.length + underWay < DECLINES.most) return;
  const freedAt = (declines[0] ?? at) + DECLINES.within;
  throw new Failure('too-many-declines', { count: Math.ceil((freedAt - at) / 1000) });
}

export async function countDecline(tables: Writer, buyerId: string): Promise<void> {
  await tables.addToThrottle(declinesKey(buyerId), Date.now(), DECLINES.within);
}
