import { listPrivacyLaws } from '@/lib/market/privacy-laws';
import { createLiveStore } from './live-store';

export const usePrivacyLaws = createLiveStore(listPrivacyLaws);
