import {
  Archive,
  Inbox,
  LayoutDashboard,
  LogOut,
  MessageCircle,
  Package,
  ScrollText,
  Shield,
  Store,
  Tag,
  Users,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Link } from '@/components/ui/navigation/link';
import { adminTexts } from '@/lib/i18n/en/admin';
import { BRAND } from '@/lib/settings';
import { signOutAsStaff } from '@/stores/admin/staff-session';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import styles from './admin-shell.module.css';

const ICONS = {
  dashboard: LayoutDashboard,
  users: Users,
  products: Tag,
  orders: Package,
  money: Wallet,
  messages: MessageCircle,
  inbox: Inbox,
  security: Shield,
  backup: Archive,
  audit: ScrollText,
};

type Section = keyof typeof ICONS;

export const SECTIONS = Object.keys(ICONS) as Section[];

function bringIntoView(link: HTMLAnchorElement | null): void {
  link?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

export function Sidebar({ current }: { current: Section }): ReactNode {
  const t = useTexts(adminTexts);
  return (
    <nav aria-label={t.name} className={styles.sidebar}>
      <div className={styles.brand}>
        <span className={styles.wordmark}>{BRAND}</span>
        <Badge>{t.name}</Badge>
      </div>
      <ul>
        {SECTIONS.map((section) => {
          const Icon = ICONS[section];
          return (
            <li key={section}>
              <Link
                href={`/admin/${section}`}
                ref={section === current ? bringIntoView : undefined}
                aria-current={section === current ? 'page' : undefined}
              >
                <Icon />
                {t.sections[section]}
              </Link>
            </li>
          );
        })}
      </ul>
      <ul className={styles.exits}>
        <li>
          <Link href="/">
            <Store />
            {t.toShop}
          </Link>
        </li>
        <li>
          <button type="button" onClick={() => signOutAsStaff().catch(showFailure)}>
            <LogOut />
            {t.logout}
          </button>
        </li>
      </ul>
    </nav>
  );
}
