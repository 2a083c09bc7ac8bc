import { newId } from '@/lib/crypto/web-crypto';
import type { MarketEvent } from '@/lib/domain/notifications/notification';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';

/** `isNews` is false for what the account did itself, which is activity but lights no badge. */
export async function notify(
  tables: Writer,
  accountId: string,
  event: MarketEvent,
  isNews = true,
): Promise<void> {
  if (!(await tables.get('accounts', accountId))) return;
  const unreadBy = isNews ? accountId : null;
  await tables.add('notifications', {
    ...event,
    id: newId(),
    accountId,
    createdAt: now(),
    unreadBy,
  });
}
