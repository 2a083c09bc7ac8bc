import { Bell, MessageCircle, Package, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { DiscreetToggle } from '@/components/discretion/discreet-mode';
import { QuickExitButton } from '@/components/discretion/quick-exit-button';
import { ButtonLink } from '@/components/ui/controls/button';
import { Link } from '@/components/ui/navigation/link';
import { shellTexts } from '@/lib/i18n/en/shell';
import { BRAND } from '@/lib/settings';
import { useCart } from '@/stores/cart/cart';
import { useUnread } from '@/stores/notifications/notifications';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { HeaderIcon } from './header-icon';
import { HeaderMenu } from './header-menu';
import styles from './header.module.css';
import { mainLinks, NavLinks } from './nav-links';

function MemberIcons(): ReactNode {
  const { links, withUnread } = useTexts(shellTexts);
  const { messages, notifications } = useUnread();
  return (
    <>
      <HeaderIcon
        href="/notifications"
        icon={Bell}
        label={withUnread(links.notifications, notifications)}
        count={notifications}
        className={styles.wide}
      />
      <HeaderIcon
        href="/messages"
        icon={MessageCircle}
        label={withUnread(links.messages, messages)}
        count={messages}
      />
      <HeaderIcon href="/orders" icon={Package} label={links.orders} className={styles.wide} />
    </>
  );
}

export function Header(): ReactNode {
  const t = useTexts(shellTexts);
  const { data: account, failure } = useAccount();
  const itemCount = useCart().data?.itemCount ?? 0;

  return (
    <header className={styles.header}>
      <Link href="/" className={styles.brand}>
        {BRAND}
      </Link>
      <nav aria-label={t.mainNavigation} className={styles.wide}>
        <NavLinks links={mainLinks(Boolean(account))} className={styles.links} />
      </nav>
      <div className={styles.tools}>
        {account && <MemberIcons />}
        <HeaderIcon
          href="/cart"
          icon={ShoppingBag}
          label={itemCount > 0 ? t.cartWithCount(itemCount) : t.links.cart}
          count={itemCount}
        />
        <DiscreetToggle />
        <QuickExitButton />
        <div className={styles.account}>
          {(account === null || failure) && (
            <div className={styles.wide}>
              <ButtonLink href="/auth/login" variant="quiet">
                {t.links.login}
              </ButtonLink>
              <ButtonLink href="/auth/register" variant="primary" size="small">
                {t.links.signUp}
              </ButtonLink>
            </div>
          )}
          <HeaderMenu account={account ?? null} />
        </div>
      </div>
    </header>
  );
}
