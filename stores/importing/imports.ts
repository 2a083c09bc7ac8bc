import * as market from '@/lib/market/importing/importing';
import { withSession } from '../commands';
import { worthKeeping } from '../device/keep-data';
import { createLiveStore } from '../market/live-store';

export const useLastImport = createLiveStore(market.getLastImport);

export const previewImport = withSession(market.previewImport);
export const runImport = worthKeeping(withSession(market.runImport));
export const undoImport = withSession(market.undoImport);
