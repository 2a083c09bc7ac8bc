import * as market from '@/lib/market/importing';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useLastImport = createLiveStore(market.getLastImport);

export const previewImport = withSession(market.previewImport);
export const runImport = withSession(market.runImport);
export const undoImport = withSession(market.undoImport);
