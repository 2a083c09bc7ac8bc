'use client';

import { createContext, use, useEffect, useRef, type ReactNode } from 'react';
import { Loaded, LoadingPage } from '@/components/ui/feedback/loaded';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import type { Account } from '@/lib/domain/account/account';
import { shellTexts } from '@/lib/i18n/en/shell';
import { loginPath } from '@/lib/routing/routes';
import { hasLoggedOut, useAccount } from '@/stores/session/session';
import { currentAddress } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';

const MemberContext = createContext<Account | null>(null);

/** The signed-in account, for screens behind the guard. */
export function useMember(): Account {
  const account = use(MemberContext);
  if (!account) throw new Error('useMember needs a MemberGuard above it');
  return account;
}

export function MemberGuard({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts(shellTexts);
  const session = useAccount();
  const navigate = useNavigate();
  const hadMember = useRef(false);

  useEffect(() => {
    if (session.data) hadMember.current = true;
    // Logout goes to the front page by itself.
    const isLeaving = hadMember.current && hasLoggedOut();
    if (session.data === null && !isLeaving) navigate(loginPath(currentAddress()), 'replace');
  }, [session.data, navigate]);

  return (
    <Loaded from={session} pageTitle={t.crash.title}>
      {(account) =>
        account ? <MemberContext value={account}>{children}</MemberContext> : <LoadingPage />
      }
    </Loaded>
  );
}
