import { getDashboard } from '@/lib/market/account/dashboard';
import { createLiveStore } from './market/live-store';

export const useDashboard = createLiveStore(getDashboard);
