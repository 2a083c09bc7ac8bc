import { clsx } from 'clsx';
import { Menu } from 'lucide-react';
import { useId, type MouseEvent, type ReactNode } from 'react';
import { Avatar } from '@/components/ui/content/avatar';
import { CountBadge } from '@/components/ui/content/badge';
import { Button, IconButton } from '@/components/ui/controls/button';
import { Link } from '@/components/ui/navigation/link';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import type { Account } from '@/lib/domain/account/account';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useUnread } from '@/stores/notifications/notifications';
import { signOut } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import styles from './header-menu.module.css';
import headerStyles from './header.module.css';
import { mainLinks, NavLinks, type LinkName } from './nav-links';

const ACCOUNT_LINKS: LinkName[] = [
  'dashboard',
  'myListings',
  'createListing',
  'orders',
  'sales',
  'payouts',
  'favourites',
  'profile',
  'settings',
];

function closeAfterChoice(event: MouseEvent<HTMLElement>): void {
  if (event.target instanceof Element && event.target.closest('a, button')) {
    event.currentTarget.hidePopover();
  }
}

/** iOS before 18.3 closes a popover at an outside tap only if something there listens for the tap. */
function closeOnOutsideTap(menu: HTMLElement): () => void {
  function close({ target }: Event): void {
    const isOutside = target instanceof Element && !target.closest('[popover], [popovertarget]');
    if (isOutside && menu.matches(':popover-open')) menu.hidePopover();
  }
  document.body.addEventListener('pointerdown', close);
  return () => document.body.removeEventListener('pointerdown', close);
}

/** The account's menu. On a phone it also holds the links that the header has no room for. */
export function HeaderMenu({ account }: { account: Account | null }): ReactNode {
  const t = useTexts(shellTexts);
  const navigate = useNavigate();
  const id = useId();
  const { notifications } = useUnread();

  function logOut(): void {
    void signOut()
      .catch(showFailure)
      .then(() => navigate('/'));
  }

  return (
    <>
      <IconButton
        label={t.menu}
        aria-description={t.withUnread(t.links.notifications, notifications)}
        popoverTarget={id}
        className={styles.phoneOnly}
      >
        <Menu />
        <CountBadge count={notifications} className={headerStyles.count} />
      </IconButton>
      {account && (
        <Button variant="quiet" popoverTarget={id} className={styles.opener}>
          <Avatar person={account} size="small" />
          <span className={styles.username}>{account.username}</span>
        </Button>
      )}
      <nav
        id={id}
        ref={closeOnOutsideTap}
        popover="auto"
        aria-label={t.menu}
        className={styles.menu}
        onClick={closeAfterChoice}
      >
        <NavLinks
          links={mainLinks(Boolean(account))}
          className={clsx(styles.phoneOnly, styles.group)}
        />
        {account ? (
          <>
            <p className={styles.heading}>{account.username}</p>
            <Link href="/notifications" className={styles.phoneOnly}>
              {t.links.notifications}
              <CountBadge count={notifications} />
            </Link>
            <NavLinks links={ACCOUNT_LINKS} className={styles.group} />
            <button type="button" onClick={logOut}>
              {t.links.logout}
            </button>
          </>
        ) : (
          <NavLinks links={['login', 'signUp']} />
        )}
      </nav>
    </>
  );
}
