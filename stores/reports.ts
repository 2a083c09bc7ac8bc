import * as market from '@/lib/market/reports';
import { withSession } from './session';

export const fileReport = withSession(market.fileReport);
