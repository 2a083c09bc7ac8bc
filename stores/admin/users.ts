import * as market from '@/lib/market/admin/users';
import { asAdmin, createAdminStore } from './session';

export const useUsers = createAdminStore(market.listUsers);
export const suspendUser = asAdmin(market.suspendUser);
export const activateUser = asAdmin(market.activateUser);
export const deleteUser = asAdmin(market.deleteUser);
