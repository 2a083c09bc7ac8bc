import * as v from 'valibot';
import { titleWithVariant } from '@/lib/domain/catalog/variants';
import type { Notification, NotificationDetails } from '@/lib/domain/notifications/notification';
import { mapPage } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import type { Topic } from '@/lib/domain/topic';
import { idsField, pageField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { isShownTo } from '../catalog/listing-access';
import { findPerson } from '../catalog/people';
import { command, query } from '../operation';

async function describe(tables: Reader, notification: Notification): Promise<NotificationDetails> {
  const { personId, listingId, searchId, accountId } = notification;
  const person = personId ? await findPerson(tables, personId) : null;
  const listing = listingId ? await tables.get('listings', listingId) : undefined;
  const search = searchId ? await tables.get('savedSearches', searchId) : undefined;
  const maySee =
    listing && (listing.sellerId === accountId || (await isShownTo(tables, listing, accountId)));
  // An offer or a price is one variant's. Other news is about the whole group.
  const isOfVariant = notification.amount !== undefined;
  return {
    ...pick(notification, 'id', 'kind', 'createdAt', 'count', 'status', 'amount', 'reason'),
    ...pick(notification, 'personId', 'listingId', 'orderId', 'threadId', 'reportId', 'searchId'),
    isUnread: notification.unreadBy !== null,
    username: person?.username ?? null,
    title: maySee
      ? isOfVariant && listing.group
        ? titleWithVariant(listing)
        : listing.title
      : null,
    searchQuery: search?.query ?? null,
  };
}

export const listNotifications = query({
  access: 'member',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables, actor }, { page }) =>
    mapPage(await tables.page('notifications', 'accountId,createdAt', [actor.id], page), (row) =>
      describe(tables, row),
    ),
  topics: ({ answer, actor }) => [
    `notifications:${actor.id}`,
    `favourites:${actor.id}`,
    `blocks:${actor.id}`,
    ...answer.items.flatMap(({ personId }): Topic[] => (personId ? [`person:${personId}`] : [])),
    ...answer.items.flatMap(({ listingId }): Topic[] =>
      listingId ? [`listing:${listingId}`] : [],
    ),
  ],
});

export const markNotificationsRead = command({
  access: 'member',
  input: v.strictObject({ ids: v.union([idsField(), v.literal('all')]) }),
  isUncounted: true,
  async run({ tables, actor }, { ids }) {
    const rows = await (ids === 'all'
      ? tables.find('notifications', 'unreadBy', [actor.id])
      : tables.getMany('notifications', ids));
    const unread = rows.filter(({ unreadBy }) => unreadBy === actor.id);
    await tables.put(
      'notifications',
      unread.map((row) => ({ ...row, unreadBy: null })),
    );
  },
});
