'use client';

import { Lock } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { DiscreetToggle, RevealBar } from '@/components/discretion/discreet-mode';
import { QuickExitButton } from '@/components/discretion/quick-exit-button';
import { Main, SkipLink } from '@/components/shell/frame/main';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded, LoadingPage } from '@/components/ui/feedback/loaded';
import { Stack } from '@/components/ui/layout/layout';
import { DocumentTitle } from '@/components/ui/layout/page';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import { oneOf } from '@/lib/domain/one-of';
import type { Staff } from '@/lib/domain/session/session';
import { adminTexts } from '@/lib/i18n/en/admin';
import { withQuery } from '@/lib/routing/routes';
import { useStaff, useStaffTimeout } from '@/stores/admin/staff-session';
import { currentAddress, usePath } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import styles from './admin-shell.module.css';
import { mayOpen, SECTIONS, Sidebar } from './sidebar';

export function AdminShell({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts(adminTexts);
  const navigate = useNavigate();
  const staff = useStaff();
  const hadStaff = useRef(false);
  const page = usePath().split('/')[2] ?? null;
  const section = page === 'member' ? 'users' : (oneOf(SECTIONS, page) ?? 'dashboard');

  useEffect(() => {
    if (staff.data) hadStaff.current = true;
    if (staff.data !== null) return;
    // After a sign-out, the next to sign in starts from the dashboard.
    const isAsked = !hadStaff.current && !/^\/admin(\/dashboard)?$/.test(currentAddress());
    navigate(withQuery('/admin/login', { next: isAsked ? currentAddress() : null }), 'replace');
  }, [staff.data, navigate]);
  useStaffTimeout();

  const shell = (signedIn: Staff): ReactNode => (
    <div className={styles.shell}>
      <DocumentTitle>{`${t.sections[section]} · ${t.name}`}</DocumentTitle>
      <SkipLink />
      <Sidebar staff={signedIn} current={section} />
      <div className={styles.content}>
        <RevealBar />
        <header className={styles.header}>
          <h1>{t.sections[section]}</h1>
          <DiscreetToggle />
          <QuickExitButton />
        </header>
        <Main>
          <Stack gap={5}>
            {mayOpen(signedIn, section) ? (
              children
            ) : (
              <EmptyState icon={Lock} title={t.ownersOnly} />
            )}
          </Stack>
        </Main>
      </div>
    </div>
  );
  return (
    <Loaded from={staff} pageTitle={t.name}>
      {(signedIn) => (signedIn ? shell(signedIn) : <LoadingPage />)}
    </Loaded>
  );
}
