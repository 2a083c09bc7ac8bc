import { readAs, type Token } from './actor';

export interface Unread {
  messages: number;
  notifications: number;
}

export function countUnread(token: Token): Promise<Unread> {
  return readAs(token, async (tables, { id }) => {
    const sides = await tables.where('threadMembers', 'accountId', id);
    return {
      messages: sides.reduce((count, side) => count + side.unreadCount, 0),
      notifications: await tables.count('notifications', 'unreadBy', id),
    };
  });
}
