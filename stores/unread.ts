import { countUnread, type Unread } from '@/lib/market/unread';
import { createLiveStore } from './market/live-store';

const NOTHING: Unread = { messages: 0, notifications: 0 };

const useLiveUnread = createLiveStore(async (token) => (token ? countUnread(token) : NOTHING));

export function useUnread(): Unread {
  return useLiveUnread().data ?? NOTHING;
}
