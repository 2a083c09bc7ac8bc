import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { Picture } from '../content/picture';
import { Stack } from './layout';
import styles from './list.module.css';

/** A list with a line between its items. */
export function DividedList({ className, ...props }: ComponentProps<'ul'>): ReactNode {
  return <ul {...props} className={clsx(styles.divided, className)} />;
}

interface ItemSummaryProps {
  picture: PictureRef | null;
  /** Sits at the far end, such as a price. */
  end?: ReactNode;
  children: ReactNode;
}

/** A thumbnail with a few lines about the item beside it. */
export function ItemSummary({ picture, end, children }: ItemSummaryProps): ReactNode {
  return (
    <div className={styles.summary}>
      <Picture picture={picture} alt="" className={styles.thumbnail} />
      <Stack gap={1} className={styles.text}>
        {children}
      </Stack>
      {end}
    </div>
  );
}

export function BulletList({ items }: { items: string[] }): ReactNode {
  return (
    <ul className={styles.bullets}>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
