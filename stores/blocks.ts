import * as market from '@/lib/market/blocks';
import { withSession } from './commands';
import { createLiveStore } from './live-store';

export const useBlocked = createLiveStore(market.listBlocked);
export const setBlocked = withSession(market.setBlocked);
