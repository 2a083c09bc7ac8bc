import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import { Note } from '../content/text';
import { Row } from './layout';
import styles from './panel.module.css';

interface PanelProps {
  title?: string;
  subtitle?: ReactNode;
  /** Sits opposite the title. */
  aside?: ReactNode;
  tone?: 'sunken';
  className?: string;
  children: ReactNode;
}

/** A box on the page. With a title it is a named region. */
export function Panel({
  title,
  subtitle,
  aside,
  tone,
  className,
  children,
}: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section
      aria-labelledby={title && titleId}
      className={clsx(styles.panel, tone && styles[tone], className)}
    >
      {title && (
        <Row spread>
          <div>
            <h2 id={titleId}>{title}</h2>
            {subtitle && <Note>{subtitle}</Note>}
          </div>
          {aside}
        </Row>
      )}
      {children}
    </section>
  );
}

export function Divider({ children }: { children?: ReactNode }): ReactNode {
  return children ? (
    <p className={styles.wordedDivider}>{children}</p>
  ) : (
    <hr className={styles.divider} />
  );
}
