import { Bell, Heart, LayoutDashboard, LogOut, Package } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { Row } from '@/components/ui/layout/layout';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useUnread } from '@/stores/notifications/notifications';
import { signOut } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { LanguageSwitch } from '../frame/language-switch';
import { NavLinks, PATHS, type LinkName } from '../frame/nav-links';
import { ToolLink } from '../frame/tool';
import styles from './menu.module.css';

function Group({ title, links }: { title: string; links: LinkName[] }): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.group}>
      <h3 id={id}>{title}</h3>
      <NavLinks links={links} />
    </div>
  );
}

export function MemberMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { links, groups, withUnread } = useTexts(shellTexts);
  const navigate = useNavigate();
  const { notifications } = useUnread();

  function logOut(): void {
    onClose();
    void signOut()
      .catch(showFailure)
      .then(() => navigate('/'));
  }

  return (
    <>
      <div className={styles.tiles}>
        <ToolLink href={PATHS.dashboard} icon={LayoutDashboard} label={links.dashboard} />
        <ToolLink href={PATHS.orders} icon={Package} label={links.orders} />
        <ToolLink href={PATHS.favourites} icon={Heart} label={links.favourites} />
        <ToolLink
          href={PATHS.notifications}
          icon={Bell}
          label={links.notifications}
          aria-label={withUnread(links.notifications, notifications)}
          count={notifications}
        />
      </div>
      <Group title={groups.selling} links={['myListings', 'createListing', 'sales', 'payouts']} />
      <Group title={groups.account} links={['profile', 'settings']} />
      <div className={styles.foot}>
        <NavLinks links={['help', 'about', 'contact']} />
        <Button variant="quiet" onClick={logOut}>
          <LogOut />
          {links.logout}
        </Button>
      </div>
    </>
  );
}

export function GuestMenu(): ReactNode {
  const { links, footer } = useTexts(shellTexts);
  return (
    <>
      <Row className={styles.entrances}>
        <ButtonLink href={PATHS.login}>{links.login}</ButtonLink>
        <ButtonLink href={PATHS.signUp} variant="primary">
          {links.signUp}
        </ButtonLink>
      </Row>
      <Group title={footer.quickLinks} links={['marketplace', 'discretion', 'about', 'contact']} />
      <div className={styles.foot}>
        <NavLinks links={['help']} />
        <LanguageSwitch />
      </div>
    </>
  );
}
