import { useState, type ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import { PasswordField } from '@/components/ui/forms/password-field';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { settingsTexts } from '@/lib/i18n/en/settings';
import { changeEmail, changePassword, endOtherSessions } from '@/stores/account/account';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { CurrentPasswordField } from './current-password-field';
import { RecoveryCode, RenewCodeButton } from './recovery-code';

export function SignInPanel(): ReactNode {
  const t = useTexts(settingsTexts).signIn;
  const [code, setCode] = useState<string | null>(null);

  return (
    <Panel title={t.title} subtitle={useMember().email}>
      <Row>
        <ActionButton
          label={t.changeEmail}
          initial={{ email: '', currentPassword: '' }}
          onConfirm={(form) => changeEmail(form).then(() => showNotice(t.emailChanged))}
        >
          <TextField name="email" type="email" label={t.newEmail} autoComplete="email" required />
          <CurrentPasswordField />
        </ActionButton>
        <ActionButton
          label={t.changePassword}
          initial={{ currentPassword: '', password: '', confirmPassword: '' }}
          onConfirm={(form) => changePassword(form).then(() => showNotice(t.passwordChanged))}
        >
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
        <RenewCodeButton onRenewed={setCode} />
        <ActionButton
          label={t.endOthers}
          onConfirm={() => endOtherSessions().then(() => showNotice(t.othersEnded))}
        >
          <p>{t.endOthersEffect}</p>
        </ActionButton>
      </Row>
      {code && <RecoveryCode code={code} onSaved={() => setCode(null)} />}
    </Panel>
  );
}
