import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '../layout/layout';
import { DocumentTitle } from '../layout/page';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text?: ReactNode;
  /** Set when this is all that the page shows, so that its title is the page's. */
  isPage?: boolean;
  /** For the tab, when it is to differ from the title. */
  documentTitle?: string;
  /** The ways onward. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  text,
  isPage,
  documentTitle = title,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      {isPage && <DocumentTitle>{documentTitle}</DocumentTitle>}
      <span className={styles.arch}>
        <Icon />
      </span>
      {isPage ? <h1>{title}</h1> : <h2 className={styles.title}>{title}</h2>}
      {text && <p className={styles.text}>{text}</p>}
      {children && <Row className={styles.actions}>{children}</Row>}
    </div>
  );
}
