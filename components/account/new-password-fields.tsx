import type { ReactNode } from 'react';
import { PasswordField } from '@/components/ui/forms/password-field';
import { authTexts } from '@/lib/i18n/en/auth';
import { recoveryTexts } from '@/lib/i18n/en/recovery';
import { useTexts } from '@/stores/shell/language';

export function NewPasswordFields(): ReactNode {
  const { newPassword } = useTexts(recoveryTexts);
  const { confirmPassword } = useTexts(authTexts).register;
  return (
    <>
      <PasswordField name="password" label={newPassword} autoComplete="new-password" required />
      <PasswordField
        name="confirmPassword"
        label={confirmPassword}
        autoComplete="new-password"
        required
      />
    </>
  );
}
