import { onDemand } from '../commands';
import { worthKeeping } from '../device/keep-data';

export const placeOrder = worthKeeping(
  onDemand(() => import('@/lib/market/orders/checkout'))('placeOrder'),
);
