import type { ReactNode } from 'react';
import { ConsentPanel } from '@/components/account/consent';
import { Alert } from '@/components/ui/feedback/alert';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useReviewState } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';

/** What stands between the seller and the marketplace: the terms, and a moderator. */
export function BeforePublishing(): ReactNode {
  const t = useTexts(sellingTexts);
  const waits = useReviewState().data?.waitsForReview;
  return (
    <>
      <ConsentPanel />
      {waits && <Alert>{t.reviewedFirst}</Alert>}
    </>
  );
}
