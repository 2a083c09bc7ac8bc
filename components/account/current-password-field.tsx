import type { ReactNode } from 'react';
import { PasswordField } from '@/components/ui/forms/password-field';
import { settingsTexts } from '@/lib/i18n/en/settings';
import { useTexts } from '@/stores/shell/language';

export function CurrentPasswordField(): ReactNode {
  const t = useTexts(settingsTexts).signIn;
  return (
    <PasswordField
      name="currentPassword"
      label={t.currentPassword}
      autoComplete="current-password"
      required
    />
  );
}
