import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './layout.module.css';

type BoxProps = ComponentProps<'div'> & { gap?: 1 | 2 | 3 | 4 | 5 | 6 };

/** Children one above the other. */
export function Stack({ gap = 4, className, ...props }: BoxProps): ReactNode {
  return <div {...props} className={clsx(styles.stack, styles[`gap${gap}`], className)} />;
}

/** Children side by side, wrapping when there is no room. `spread` pushes them apart. */
export function Row({
  gap = 2,
  spread,
  className,
  ...props
}: BoxProps & { spread?: boolean }): ReactNode {
  const classes = clsx(styles.row, styles[`gap${gap}`], spread && styles.spread, className);
  return <div {...props} className={classes} />;
}

/** Equal columns, as many as fit. */
export function Columns({ gap = 4, className, ...props }: BoxProps): ReactNode {
  return <div {...props} className={clsx(styles.columns, styles[`gap${gap}`], className)} />;
}

/** Main content with a narrower column that stays in view beside it, or follows it on a phone. */
export function WithAside({
  aside,
  children,
}: {
  aside: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.withAside}>
      <Stack gap={5}>{children}</Stack>
      <Stack className={styles.aside}>{aside}</Stack>
    </div>
  );
}
