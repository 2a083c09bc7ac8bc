import type { AnswerOf } from '@/lib/client/client';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';
import { useToken } from '../session/tokens';

export const useNotifications = liveQuery('notifications.listNotifications');
export const markNotificationsRead = command('notifications.markNotificationsRead');

const useUnreadCounts = liveQuery('notifications.countUnread');

export function useUnread(): AnswerOf<'notifications.countUnread'> {
  const token = useToken();
  return useUnreadCounts(token ? {} : null).data ?? { messages: 0, notifications: 0 };
}
