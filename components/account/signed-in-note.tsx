import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/feedback/alert';
import { authTexts } from '@/lib/i18n/en/auth';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';

export function SignedInNote(): ReactNode {
  const t = useTexts(authTexts);
  const account = useAccount().data;
  return account && <Alert>{t.signedInAs(account.username)}</Alert>;
}
