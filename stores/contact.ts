import * as market from '@/lib/market/contact';
import { withSession } from './session';

export const sendContactMessage = withSession(market.sendContactMessage);
