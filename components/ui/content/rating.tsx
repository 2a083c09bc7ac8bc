import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rating } from '@/lib/domain/account/account';
import { commonTexts } from '@/lib/i18n/en/common';
import { formatDecimal } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';
import styles from './rating.module.css';

/** `4,7` beside a star. `withCount` adds the number of reviews, or says that there are none. */
export function RatingLine({
  rating,
  withCount,
}: {
  rating: Rating;
  withCount?: boolean;
}): ReactNode {
  const t = useTexts(commonTexts).rating;
  if (rating.average === null) return withCount && <span>{t.none}</span>;
  const average = formatDecimal(rating.average);
  return (
    <span className={styles.line}>
      <span role="img" aria-label={t.outOfFive(average)} className={styles.line}>
        <Star className={styles.star} />
        {average}
      </span>
      {withCount && `· ${t.reviews(rating.count)}`}
    </span>
  );
}
