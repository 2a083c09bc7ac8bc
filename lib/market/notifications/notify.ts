import { newId } from '@/lib/crypto/web-crypto';
import { letterFor } from '@/lib/domain/mail/letter';
import type { MarketEvent } from '@/lib/domain/notifications/notification';
import { pick } from '@/lib/domain/pick';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import { post } from '../mail/post';

/** `isNews` is false for what the account did itself, which is activity but lights no badge. */
export async function notify(
  tables: Writer,
  accountId: string,
  event: MarketEvent,
  isNews = true,
): Promise<void> {
  const account = await tables.get('accounts', accountId);
  if (!account) return;
  const unreadBy = isNews ? accountId : null;
  await tables.add('notifications', {
    ...event,
    id: newId(),
    accountId,
    createdAt: now(),
    unreadBy,
  });
  const kind = letterFor(event, isNews);
  if (kind) await post(tables, account, { kind, ...pick(event, 'orderId', 'amount') });
}
