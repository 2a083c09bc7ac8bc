import * as market from '@/lib/market/importing';
import { worthKeeping } from './keep-data';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useLastImport = createLiveStore(market.getLastImport);

export const previewImport = withSession(market.previewImport);
export const runImport = worthKeeping(withSession(market.runImport));
export const undoImport = withSession(market.undoImport);
