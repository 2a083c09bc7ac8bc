import { DoorOpen, EyeOff, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Wordmark } from '@/components/ui/content/wordmark';
import { Link } from '@/components/ui/navigation/link';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useCart } from '@/stores/cart/cart';
import { setPreferences, usePreferences } from '@/stores/discretion/preferences';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { GuestTools, MemberTools } from './account-tools';
import { BottomBar } from './bottom-bar';
import { HeaderLinks } from './header-links';
import { HeaderSearch } from './header-search';
import styles from './header.module.css';
import { useSheets } from './sheets';
import { ToolButton, ToolLink } from './tool';

/** Last in the row, so that nothing that depends on the session can move them. */
function FixedTools(): ReactNode {
  const t = useTexts(shellTexts);
  const itemCount = useCart().data?.itemCount ?? 0;
  const isDiscreet = usePreferences((preferences) => preferences.isDiscreet);
  return (
    <div className={styles.tools}>
      <ToolLink
        href="/cart"
        icon={ShoppingBag}
        label={t.links.cart}
        aria-label={itemCount > 0 ? t.cartWithCount(itemCount) : t.links.cart}
        count={itemCount}
      />
      <ToolButton
        icon={EyeOff}
        label={t.discreet.label}
        aria-pressed={isDiscreet}
        onClick={() => setPreferences({ isDiscreet: !isDiscreet })}
      />
      <ToolButton icon={DoorOpen} label={t.quickExit} data-quick-exit worksEarly />
    </div>
  );
}

export function Header(): ReactNode {
  const { data: account, failure } = useAccount();
  const isMember = account === undefined && !failure ? undefined : Boolean(account);
  const [sheet, opener] = useSheets();

  return (
    <header className={styles.header}>
      <div className={styles.top}>
        <Link href="/" className={styles.brand}>
          <Wordmark />
        </Link>
        <HeaderSearch />
        {account && <MemberTools account={account} opener={opener} />}
        {isMember === false && <GuestTools />}
        <FixedTools />
      </div>
      <HeaderLinks isMember={isMember} opener={opener} />
      <BottomBar isMember={isMember} opener={opener} />
      {sheet}
    </header>
  );
}
