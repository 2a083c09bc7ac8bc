import type { ReactNode } from 'react';
import { Price } from '@/components/ui/content/text';
import { ItemSummary } from '@/components/ui/layout/list';
import type { Ore } from '@/lib/domain/money';
import type { PictureRef } from '@/lib/domain/photos/picture';
import styles from './line-summary.module.css';

interface LineSummaryProps {
  picture: PictureRef | null;
  title: ReactNode;
  total: Ore | null;
  /** Small print. */
  children: ReactNode;
}

/** The total stands beside the small print, so that a long title has the whole width. */
export function LineSummary({ picture, title, total, children }: LineSummaryProps): ReactNode {
  return (
    <ItemSummary picture={picture}>
      {title}
      <div className={styles.foot}>
        <div className={styles.notes}>{children}</div>
        {total !== null && <Price amount={total} />}
      </div>
    </ItemSummary>
  );
}
