import * as market from '@/lib/market/contact';
import { withSession } from './commands';

export const sendContactMessage = withSession(market.sendContactMessage);
