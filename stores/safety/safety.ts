import * as market from '@/lib/market/safety/blocks';
import { withSession } from '../commands';
import { createLiveStore } from '../market/live-store';

export const useBlocked = createLiveStore(market.listBlocked);
export const setBlocked = withSession(market.setBlocked);
