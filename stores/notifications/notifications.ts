import * as market from '@/lib/market/notifications/notifications';
import { withSession } from '../commands';
import { createLiveStore } from '../market/live-store';

export const useNotifications = createLiveStore(market.listNotifications);
export const markNotificationsRead = withSession(market.markNotificationsRead);
