'use client';

import type { ReactNode } from 'react';
import { RecoveryReminder } from '@/components/account/recovery-reminder';
import { useMailLanguage } from '@/stores/account/mail-language';
import { MemberGuard, useMember } from './member-guard';

function MailLanguage(): ReactNode {
  useMailLanguage(useMember());
  return null;
}

export function MemberLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <MemberGuard>
      <MailLanguage />
      <RecoveryReminder />
      {children}
    </MemberGuard>
  );
}
