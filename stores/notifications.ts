import * as market from '@/lib/market/notifications';
import { createLiveStore } from './live-store';

export const useNotifications = createLiveStore(market.listNotifications);
