'use client';

import type { ReactNode } from 'react';
import { RecoveryReminder } from '@/components/account/recovery-reminder';
import { MemberGuard } from './member-guard';

export function MemberLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <MemberGuard>
      <RecoveryReminder />
      {children}
    </MemberGuard>
  );
}
