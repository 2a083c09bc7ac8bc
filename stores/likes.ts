import { onDemand } from './session';

export const setLiked = onDemand(() => import('@/lib/market/likes'))('setLiked');
