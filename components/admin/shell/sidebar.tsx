import {
  Archive,
  Gavel,
  KeyRound,
  ListChecks,
  UserCog,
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
import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Wordmark } from '@/components/ui/content/wordmark';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { Link } from '@/components/ui/navigation/link';
import { IS_HOSTED } from '@/lib/build-settings';
import { BUILT_IN_STAFF_ID, type Staff } from '@/lib/domain/session/session';
import { adminTexts } from '@/lib/i18n/en/admin';
import { signOutAsStaff } from '@/stores/admin/staff-session';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import styles from './admin-shell.module.css';

const ICONS = {
  dashboard: LayoutDashboard,
  desk: Gavel,
  users: Users,
  products: Tag,
  orders: Package,
  money: Wallet,
  messages: MessageCircle,
  inbox: Inbox,
  lists: ListChecks,
  staff: UserCog,
  security: Shield,
  backup: Archive,
  audit: ScrollText,
};

type Section = keyof typeof ICONS;

export const SECTIONS = Object.keys(ICONS) as Section[];

const FOR_OWNERS: Section[] = ['money', 'staff', 'security', 'backup', 'audit'];

export function mayOpen({ role }: Staff, section: Section): boolean {
  return role === 'owner' || !FOR_OWNERS.includes(section);
}

const PasswordDialog = lazyPart(
  async () => (await import('../staff/password-dialog')).PasswordDialog,
);

function bringIntoView(link: HTMLAnchorElement | null): void {
  link?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

export function Sidebar({ staff, current }: { staff: Staff; current: Section }): ReactNode {
  const t = useTexts(adminTexts);
  const [isChanging, setChanging] = useState(false);
  // In one browser's own marketplace, roles would protect nothing.
  const sections = SECTIONS.filter(
    (name) => mayOpen(staff, name) && (IS_HOSTED || name !== 'staff'),
  );
  return (
    <nav aria-label={t.name} className={styles.sidebar}>
      <div className={styles.brand}>
        <span className={styles.wordmark}>
          <Wordmark />
        </span>
        <Badge>{t.name}</Badge>
      </div>
      <ul>
        {sections.map((section) => {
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
        {staff.id !== BUILT_IN_STAFF_ID && (
          <li>
            <button type="button" onClick={() => setChanging(true)}>
              <KeyRound />
              {t.login.password}
            </button>
          </li>
        )}
        <li>
          <button type="button" onClick={() => signOutAsStaff().catch(showFailure)}>
            <LogOut />
            {t.logout}
          </button>
        </li>
      </ul>
      {isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </nav>
  );
}
