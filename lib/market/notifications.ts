import { isPublic } from '@/lib/domain/listing';
import type { Notification, NotificationDetails } from '@/lib/domain/notification';
import { mapPage, type Page } from '@/lib/domain/paging';
import { readAs, type Token } from './actor';
import { startingWith, type Reader } from './db/tables';
import { findPerson } from './people';

async function describe(tables: Reader, notification: Notification): Promise<NotificationDetails> {
  const { personId, listingId, accountId } = notification;
  const person = personId ? await findPerson(tables, personId) : null;
  const listing = listingId ? await tables.get('listings', listingId) : undefined;
  const maySee = listing && (isPublic(listing) || listing.sellerId === accountId);
  return {
    ...notification,
    username: person?.username ?? null,
    title: maySee ? listing.title : null,
  };
}

export function listNotifications(token: Token, page: number): Promise<Page<NotificationDetails>> {
  return readAs(token, async (tables, actor) => {
    const rows = await tables.page(
      'notifications',
      'accountId,createdAt',
      startingWith(actor.id),
      page,
    );
    return mapPage(rows, (row) => describe(tables, row));
  });
}
