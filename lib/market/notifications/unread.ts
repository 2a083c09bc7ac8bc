import { NO_INPUT, query } from '../operation';

/** The numbers on the header's badges. */
export const countUnread = query({
  access: 'member',
  input: NO_INPUT,
  run: async ({ tables, actor }) => ({
    messages: await tables.countUnreadMessages(actor.id),
    notifications: await tables.count('notifications', 'unreadBy', [actor.id]),
  }),
  topics: ({ actor }) => [`messages:${actor.id}`, `notifications:${actor.id}`],
});
