import * as market from '@/lib/market/blocks';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useBlocked = createLiveStore(market.listBlocked);
export const setBlocked = withSession(market.setBlocked);
