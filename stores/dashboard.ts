import { getDashboard } from '@/lib/market/dashboard';
import { createLiveStore } from './live-store';

export const useDashboard = createLiveStore(getDashboard);
