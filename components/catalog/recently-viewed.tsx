import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { useConsent } from '@/stores/discretion/consent';

const RecentRow = lazyPart(async () => (await import('./recent-row')).RecentRow);

/** Shown, and fetched, only with consent to preferences. */
export function RecentlyViewed(props: { except?: string; className?: string }): ReactNode {
  return useConsent(({ cookies }) => cookies?.preferences) && <RecentRow {...props} />;
}
