import * as market from '@/lib/market/account/profile';
import { withSession } from './commands';

export const saveProfile = withSession(market.saveProfile);
export const saveAddress = withSession(market.saveAddress);
export const setAvatar = withSession(market.setAvatar);
