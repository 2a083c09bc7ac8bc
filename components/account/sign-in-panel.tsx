import { useState, type ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { settingsTexts } from '@/lib/i18n/en/settings';
import { changePassword, endOtherSessions } from '@/stores/account/account';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { CurrentPasswordField } from './current-password-field';
import { ChangeEmailButton } from './mail/email-buttons';
import { NewPasswordFields } from './new-password-fields';
import { RecoveryCode, RenewCodeButton } from './recovery-code';

export function SignInPanel(): ReactNode {
  const t = useTexts(settingsTexts).signIn;
  const [code, setCode] = useState<string | null>(null);

  return (
    <Panel title={t.title} subtitle={useMember().email}>
      <Row>
        <ChangeEmailButton />
        <ActionButton
          label={t.changePassword}
          initial={{ currentPassword: '', password: '', confirmPassword: '' }}
          onConfirm={(form) => changePassword(form).then(() => showNotice(t.passwordChanged))}
        >
          <CurrentPasswordField />
          <NewPasswordFields />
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
