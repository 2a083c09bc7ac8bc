import * as market from '@/lib/market/importing';
import { withSession } from './commands';
import { worthKeeping } from './keep-data';
import { createLiveStore } from './live-store';

export const useLastImport = createLiveStore(market.getLastImport);

export const previewImport = withSession(market.previewImport);
export const runImport = worthKeeping(withSession(market.runImport));
export const undoImport = withSession(market.undoImport);
