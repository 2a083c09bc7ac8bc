import * as market from '@/lib/market/admin/messages';
import { asAdmin, createAdminStore } from './session';

export const useAllMessages = createAdminStore(market.listAllMessages);
export const openThread = asAdmin(market.openThread);
export const removeMessage = asAdmin(market.removeMessage);
