import * as market from '@/lib/market/reports';
import { withSession } from './commands';

export const fileReport = withSession(market.fileReport);
