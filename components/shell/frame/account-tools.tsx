import { Bell, ChevronDown, MessageCircle, Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '@/components/ui/content/avatar';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import type { Account } from '@/lib/domain/account/account';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useUnread } from '@/stores/notifications/notifications';
import { useTexts } from '@/stores/shell/language';
import styles from './header.module.css';
import { PATHS } from './nav-links';
import type { SheetOpener } from './sheets';
import { ToolLink } from './tool';

// The session's part of a wide header. A phone has the same in its bottom bar and its menu.

export function MemberTools({
  account,
  opener,
}: {
  account: Account;
  opener: SheetOpener;
}): ReactNode {
  const { links, withUnread } = useTexts(shellTexts);
  const { messages, notifications } = useUnread();
  return (
    <div className={styles.account}>
      <Button
        variant="quiet"
        aria-label={account.username}
        className={styles.member}
        {...opener('menu')}
      >
        <Avatar person={account} size="small" />
        <span className={styles.username}>{account.username}</span>
        <ChevronDown />
      </Button>
      <ToolLink
        href={PATHS.notifications}
        icon={Bell}
        label={links.notifications}
        aria-label={withUnread(links.notifications, notifications)}
        count={notifications}
      />
      <ToolLink
        href={PATHS.messages}
        icon={MessageCircle}
        label={links.messages}
        aria-label={withUnread(links.messages, messages)}
        count={messages}
      />
      <ToolLink href={PATHS.orders} icon={Package} label={links.orders} />
    </div>
  );
}

export function GuestTools(): ReactNode {
  const { links } = useTexts(shellTexts);
  return (
    <div className={styles.account}>
      <ButtonLink href={PATHS.login} variant="quiet">
        {links.login}
      </ButtonLink>
      <ButtonLink href={PATHS.signUp} variant="primary" size="small" className={styles.signUp}>
        {links.signUp}
      </ButtonLink>
    </div>
  );
}
