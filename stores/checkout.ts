import * as market from '@/lib/market/checkout';
import { withSession } from './session';

export const placeOrder = withSession(market.placeOrder);
