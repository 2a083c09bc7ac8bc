import * as market from '@/lib/market/likes';
import { withSession } from './session';

export const setLiked = withSession(market.setLiked);
