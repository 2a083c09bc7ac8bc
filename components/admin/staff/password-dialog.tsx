import type { ReactNode } from 'react';
import { CurrentPasswordField } from '@/components/account/current-password-field';
import { NewPasswordFields } from '@/components/account/new-password-fields';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { settingsTexts } from '@/lib/i18n/en/settings';
import { changeStaffPassword } from '@/stores/admin/staff';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts(settingsTexts).signIn;
  return (
    <ActionDialog
      label={t.changePassword}
      initial={{ currentPassword: '', password: '', confirmPassword: '' }}
      onConfirm={(form) => changeStaffPassword(form).then(() => showNotice(t.passwordChanged))}
      onClose={onClose}
    >
      <CurrentPasswordField />
      <NewPasswordFields />
    </ActionDialog>
  );
}
