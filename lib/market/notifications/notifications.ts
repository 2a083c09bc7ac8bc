import { isPublic } from '@/lib/domain/catalog/listing';
import type { Notification, NotificationDetails } from '@/lib/domain/notifications/notification';
import { mapPage, type Page } from '@/lib/domain/paging';
import { startingWith, type Reader } from '@/lib/storage/browser/rows';
import { findPerson } from '../account/people';
import { readAs, upkeepAs, type Token } from '../actor';

async function describe(tables: Reader, notification: Notification): Promise<NotificationDetails> {
  const { personId, listingId, searchId, accountId } = notification;
  const person = personId ? await findPerson(tables, personId) : null;
  const listing = listingId ? await tables.get('listings', listingId) : undefined;
  const search = searchId ? await tables.get('savedSearches', searchId) : undefined;
  const maySee = listing && (isPublic(listing) || listing.sellerId === accountId);
  return {
    ...notification,
    username: person?.username ?? null,
    title: maySee ? listing.title : null,
    searchQuery: search?.query ?? null,
    rejectionReason: listing?.sellerId === accountId ? listing.rejectionReason : '',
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

export function markNotificationsRead(token: Token, ids: string[] | 'all'): Promise<void> {
  return upkeepAs(token, async (tables, actor) => {
    const unread = await tables.where('notifications', 'unreadBy', actor.id);
    const seen = unread.filter(({ id }) => ids === 'all' || ids.includes(id));
    await tables.putAll({ notifications: seen.map((row) => ({ ...row, unreadBy: null })) });
  });
}
