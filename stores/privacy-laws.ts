import { listPrivacyLaws } from '@/lib/market/support/privacy-laws';
import { createLiveStore } from './market/live-store';

export const usePrivacyLaws = createLiveStore(listPrivacyLaws);
