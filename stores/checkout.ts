import { onDemand } from './commands';
import { worthKeeping } from './keep-data';

export const placeOrder = worthKeeping(
  onDemand(() => import('@/lib/market/checkout'))('placeOrder'),
);
