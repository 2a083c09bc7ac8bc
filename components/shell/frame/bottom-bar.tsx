import { CirclePlus, Heart, LayoutGrid, Menu, MessageCircle, Store, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useUnread } from '@/stores/notifications/notifications';
import { useTexts } from '@/stores/shell/language';
import styles from './bottom-bar.module.css';
import { PATHS } from './nav-links';
import type { SheetOpener } from './sheets';
import { ToolButton, ToolLink } from './tool';

interface BottomBarProps {
  /** Undefined until the session is known. */
  isMember?: boolean;
  opener: SheetOpener;
}

/** The phone's navigation. Each of its five places is fixed, so none moves when the session is known. */
export function BottomBar({ isMember, opener }: BottomBarProps): ReactNode {
  const { links, bar, menu, categories, mainNavigation, withUnread } = useTexts(shellTexts);
  const { messages, notifications } = useUnread();
  return (
    <nav aria-label={mainNavigation} className={styles.bar}>
      <ToolLink href={PATHS.marketplace} icon={Store} label={bar.browse} />
      <ToolButton icon={LayoutGrid} label={categories} {...opener('categories')} />
      {isMember && (
        <>
          <ToolLink href={PATHS.sell} icon={CirclePlus} label={links.sell} />
          <ToolLink
            href={PATHS.messages}
            icon={MessageCircle}
            label={bar.messages}
            aria-label={withUnread(bar.messages, messages)}
            count={messages}
          />
        </>
      )}
      {isMember === false && (
        <>
          <ToolLink href={PATHS.favourites} icon={Heart} label={links.favourites} />
          <ToolLink href={PATHS.login} icon={User} label={links.login} />
        </>
      )}
      <ToolButton
        icon={Menu}
        label={menu}
        aria-description={withUnread(links.notifications, notifications)}
        count={notifications}
        className={styles.last}
        {...opener('menu')}
      />
    </nav>
  );
}
