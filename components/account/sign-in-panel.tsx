import { useState, type ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { ActionButton, type ReadField } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import { PasswordField } from '@/components/ui/forms/password-field';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { settingsTexts } from '@/lib/i18n/en/settings';
import { changeEmail, changePassword } from '@/stores/account-settings';
import { renewRecoveryCode } from '@/stores/recovery';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { RecoveryCode } from './recovery-code';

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

export function SignInPanel(): ReactNode {
  const t = useTexts(settingsTexts).signIn;
  const [code, setCode] = useState<string | null>(null);

  async function saveEmail(read: ReadField): Promise<void> {
    await changeEmail(read('email'), read('currentPassword'));
    showNotice(t.emailChanged);
  }

  async function savePassword(read: ReadField): Promise<void> {
    await changePassword({
      currentPassword: read('currentPassword'),
      password: read('password'),
      confirmPassword: read('confirmPassword'),
    });
    showNotice(t.passwordChanged);
  }

  return (
    <Panel title={t.title} subtitle={useMember().email}>
      <Row>
        <ActionButton label={t.changeEmail} onConfirm={saveEmail}>
          <TextField name="email" type="email" label={t.newEmail} autoComplete="email" required />
          <CurrentPasswordField />
        </ActionButton>
        <ActionButton label={t.changePassword} onConfirm={savePassword}>
          <CurrentPasswordField />
          <PasswordField
            name="password"
            label={t.newPassword}
            autoComplete="new-password"
            required
          />
          <PasswordField
            name="confirmPassword"
            label={t.confirmPassword}
            autoComplete="new-password"
            required
          />
        </ActionButton>
        <ActionButton
          label={t.renewCode}
          onConfirm={(read) => renewRecoveryCode(read('currentPassword')).then(setCode)}
        >
          <p>{t.renewEffect}</p>
          <CurrentPasswordField />
        </ActionButton>
      </Row>
      {code && <RecoveryCode code={code} onSaved={() => setCode(null)} />}
    </Panel>
  );
}
