import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { Dialog } from '@/components/ui/feedback/dialog';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { useTexts } from '@/stores/shell/language';
import styles from './filter-sheet.module.css';

interface FilterSheetProps {
  /** Unknown until the first answer, and when there are too many to count. */
  total?: number;
  /** Applies what has been typed, and closes the sheet unless that is faulty. */
  onShow: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Where the filters are on a phone. */
export function FilterSheet({ total, onShow, onClose, children }: FilterSheetProps): ReactNode {
  const t = useTexts(catalogTexts);
  return (
    <Dialog title={t.filters} onClose={onClose}>
      <div className={styles.filters}>{children}</div>
      <Button variant="primary" className={styles.showResults} onClick={onShow}>
        {total === undefined ? t.showUncounted : t.showResults(total)}
      </Button>
    </Dialog>
  );
}
