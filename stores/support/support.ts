import * as market from '@/lib/market/support/contact';
import { withSession } from '../commands';

export const sendContactMessage = withSession(market.sendContactMessage);
