import type { ReactNode, Ref } from 'react';
import { Stars } from '@/components/ui/content/stars';
import { Note, SectionHeading, UserText } from '@/components/ui/content/text';
import { Columns, Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { formatDate } from '@/lib/i18n/format';
import { useReviews } from '@/stores/catalog/sellers';
import { useTexts } from '@/stores/shell/language';
import styles from './seller-screen.module.css';

interface SellerReviewsProps {
  sellerId: string;
  headingRef: Ref<HTMLHeadingElement>;
}

export function SellerReviews({ sellerId, headingRef }: SellerReviewsProps): ReactNode {
  const t = useTexts(sellerTexts);
  const { rating } = useTexts(commonTexts);
  const [page, setPage] = usePage({ param: 'reviewPage', history: 'replace' });
  return (
    <Stack gap={5} className={styles.section}>
      <SectionHeading ref={headingRef} tabIndex={-1}>
        {t.reviews}
      </SectionHeading>
      <Paged
        from={useReviews({ sellerId, page })}
        onPageChange={setPage}
        whenEmpty={<Note>{rating.none}</Note>}
      >
        {(reviews) => (
          <Columns className={styles.reviews}>
            {reviews.map(({ parcelId, stars, text, createdAt }) => (
              <Panel key={parcelId} className={styles.review}>
                <Stars count={stars} />
                {text && <UserText>{text}</UserText>}
                <Note>{t.reviewBy(formatDate(createdAt))}</Note>
              </Panel>
            ))}
          </Columns>
        )}
      </Paged>
    </Stack>
  );
}
