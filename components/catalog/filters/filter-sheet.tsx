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
  onClear: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Where the filters are on a phone. */
export function FilterSheet(props: FilterSheetProps): ReactNode {
  const { total, onShow, onClear, onClose, children } = props;
  const t = useTexts(catalogTexts);
  return (
    <Dialog isOverGoods title={t.filters} onClose={onClose}>
      <div className={styles.filters}>{children}</div>
      <div className={styles.buttons}>
        <Button onClick={onClear}>{t.clear}</Button>
        <Button variant="primary" onClick={onShow}>
          {total === undefined ? t.showUncounted : t.showResults(total)}
        </Button>
      </div>
    </Dialog>
  );
}
