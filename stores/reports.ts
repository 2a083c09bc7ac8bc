import * as market from '@/lib/market/safety/reports';
import { withSession } from './commands';

export const fileReport = withSession(market.fileReport);
