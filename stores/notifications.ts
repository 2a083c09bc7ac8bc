import * as market from '@/lib/market/notifications';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useNotifications = createLiveStore(market.listNotifications);
export const markNotificationsRead = withSession(market.markNotificationsRead);
