import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { passwordStrength } from '@/lib/domain/account/password-strength';
import { authTexts } from '@/lib/i18n/en/auth';
import { useTexts } from '@/stores/shell/language';
import styles from './strength-meter.module.css';

export function StrengthMeter({ password }: { password?: string }): ReactNode {
  const t = useTexts(authTexts).strength;
  if (!password) return null;
  const { level, percent } = passwordStrength(password);
  return (
    <div className={styles.strength}>
      <div
        role="meter"
        aria-label={t.label}
        aria-valuenow={percent}
        aria-valuetext={t[level]}
        className={styles.track}
      >
        <div data-level={level} className={styles.fill} style={{ width: `${percent}%` }} />
      </div>
      <Note aria-live="polite">{t[level]}</Note>
    </div>
  );
}
