import { useRef, type ReactNode } from 'react';
import type { Page } from '@/lib/domain/paging';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { Note } from '../content/text';
import { Button } from '../controls/button';
import styles from './pagination.module.css';

interface PaginationProps {
  of: Pick<Page<unknown>, 'page' | 'pageCount'>;
  onChange: (page: number) => void;
}

export function Pagination({ of: { page, pageCount }, onChange }: PaginationProps): ReactNode {
  const t = useTexts(commonTexts).paging;
  const ref = useRef<HTMLElement>(null);
  if (pageCount < 2) return null;

  /** Goes on from the top of the list, which is what holds these buttons. */
  function turnTo(next: number): void {
    const list = ref.current?.parentElement;
    onChange(next);
    list?.setAttribute('tabindex', '-1');
    list?.focus({ preventScroll: true });
    list?.scrollIntoView();
  }

  return (
    <nav ref={ref} aria-label={t.label} className={styles.pagination}>
      <Button size="small" disabled={page === 1} onClick={() => turnTo(page - 1)}>
        {t.previous}
      </Button>
      <Note role="status">{t.position(page, pageCount)}</Note>
      <Button size="small" disabled={page === pageCount} onClick={() => turnTo(page + 1)}>
        {t.next}
      </Button>
    </nav>
  );
}
