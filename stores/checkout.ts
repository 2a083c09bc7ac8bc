import { worthKeeping } from './keep-data';
import { onDemand } from './session';

export const placeOrder = worthKeeping(
  onDemand(() => import('@/lib/market/checkout'))('placeOrder'),
);
