import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/feedback/dialog';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import type { SheetProps } from '../frame/sheets';
import { CategoryList } from './category-list';
import { GuestMenu, MemberMenu } from './menu';
import styles from './menu.module.css';

export function Sheet({ name, onClose }: SheetProps): ReactNode {
  const t = useTexts(shellTexts);
  const account = useAccount().data;

  if (name === 'categories')
    return (
      <Dialog isMenu title={t.categories} className={styles.fromLinks} onClose={onClose}>
        <CategoryList />
      </Dialog>
    );
  return (
    <Dialog
      isMenu
      title={account?.username ?? t.menu}
      className={styles.fromAccount}
      onClose={onClose}
    >
      <nav aria-label={t.menu} className={styles.menu}>
        {account ? <MemberMenu onClose={onClose} /> : <GuestMenu />}
      </nav>
    </Dialog>
  );
}
