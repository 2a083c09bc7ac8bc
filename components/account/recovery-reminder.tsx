import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Link } from '@/components/ui/navigation/link';
import { recoveryTexts } from '@/lib/i18n/en/recovery';
import { useRecoveryState } from '@/stores/account/sign-in';
import { usePath } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import styles from './recovery-code.module.css';

/** The dashboard has the code itself, and paying or selling is not to be interrupted. */
const LEFT_IN_PEACE = /^\/(dashboard|checkout|sell)\b/;

/** For those who registered on their way to somewhere else. */
export function RecoveryReminder(): ReactNode {
  const t = useTexts(recoveryTexts).code;
  const state = useRecoveryState().data;
  if (LEFT_IN_PEACE.test(usePath()) || !state || state === 'saved') return null;
  return (
    <Note className={styles.reminder}>
      <Link href="/dashboard">{t.reminder}</Link> {t.reminderWhy}
    </Note>
  );
}
