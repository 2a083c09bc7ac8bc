import type { CookieConsent } from '@/lib/domain/discretion/consent';
import { forgetSearchTerms } from '@/lib/market/search-terms';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { browserStorage } from './device/web-storage';
import { useConsent } from './discretion/consent';
import { showFailure } from './shell/notices';

/** Withdrawing a consent deletes what was kept under it. */
export function chooseCookies(cookies: CookieConsent): void {
  const hadAnalytics = useConsent.getState().cookies?.analytics;
  useConsent.setState({ cookies });
  if (!cookies.preferences) browserStorage.remove(STORAGE_KEYS.recent);
  if (hadAnalytics && !cookies.analytics) forgetSearchTerms().catch(showFailure);
}
