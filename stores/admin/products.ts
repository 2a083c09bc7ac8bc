import * as market from '@/lib/market/admin/products';
import { asAdmin, createAdminStore } from './session';

export const useModeratedListings = createAdminStore(market.listProducts);
export const approveListings = asAdmin(market.approveListings);
export const rejectListing = asAdmin(market.rejectListing);
