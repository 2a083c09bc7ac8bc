import { onDemand } from './commands';

export const setLiked = onDemand(() => import('@/lib/market/likes'))('setLiked');
