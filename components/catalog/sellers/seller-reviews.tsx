import type { ReactNode, Ref } from 'react';
import { ReviewWords } from '@/components/orders/review-words';
import { Note, SectionHeading } from '@/components/ui/content/text';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { Columns, Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { formatDate } from '@/lib/i18n/format';
import { useReviews } from '@/stores/catalog/sellers';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import styles from './seller-screen.module.css';

const ReviewActions = lazyPart(
  async () => (await import('@/components/orders/review-actions')).ReviewActions,
);

interface SellerReviewsProps {
  sellerId: string;
  headingRef: Ref<HTMLHeadingElement>;
}

export function SellerReviews({ sellerId, headingRef }: SellerReviewsProps): ReactNode {
  const t = useTexts(sellerTexts);
  const { rating } = useTexts(commonTexts);
  const isOwn = useAccount().data?.id === sellerId;
  const [page, setPage] = usePage({ param: 'reviewPage', history: 'replace' });
  const found = useReviews({ sellerId, page });
  return (
    <Stack gap={5} data-awaited={!(found.data ?? found.failure)} className={styles.section}>
      <SectionHeading ref={headingRef} tabIndex={-1}>
        {t.reviews}
      </SectionHeading>
      <Paged from={found} onPageChange={setPage} whenEmpty={<Note>{rating.none}</Note>}>
        {(reviews) => (
          <Columns className={styles.reviews}>
            {reviews.map((review) => (
              <Panel key={review.parcelId} className={styles.review}>
                <ReviewWords review={review} />
                <Note>{t.reviewBy(formatDate(review.createdAt))}</Note>
                {isOwn && <ReviewActions {...review} />}
              </Panel>
            ))}
          </Columns>
        )}
      </Paged>
    </Stack>
  );
}
