import { onDemand } from './commands';

const command = onDemand(() => import('@/lib/market/selling/exporting'));

export const exportListings = command('exportListings');
export const exportSales = command('exportSales');
