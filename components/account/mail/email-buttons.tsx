import type { ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { ActionButton, ActionDialog } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import { mailTexts } from '@/lib/i18n/en/mail';
import { settingsTexts } from '@/lib/i18n/en/settings';
import { changeEmail } from '@/stores/account/account';
import {
  confirmEmailChange,
  requestEmailChange,
  useAwaitedCode,
  type AwaitedCode,
} from '@/stores/account/mail';
import { sendsMail } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { CurrentPasswordField } from '../current-password-field';
import { CodeField } from './code-field';

interface CodeDialogProps {
  title: string;
  /** What is said when the code was right. */
  notice: string;
  awaited: AwaitedCode;
  onClose: () => void;
}

function CodeDialog({ title, notice, awaited, onClose }: CodeDialogProps): ReactNode {
  return (
    <ActionDialog
      title={title}
      label={useTexts(mailTexts).code.confirm}
      initial={{ ticket: awaited.ticket, code: '' }}
      onConfirm={(form) => confirmEmailChange(form).then(() => showNotice(notice))}
      onClose={onClose}
    >
      <CodeField awaited={awaited} />
    </ActionDialog>
  );
}

export function ChangeEmailButton(): ReactNode {
  const t = useTexts(settingsTexts).signIn;
  const [awaited, setAwaited] = useAwaitedCode(useMember().id, 'new-address');

  async function change(form: { email: string; currentPassword: string }): Promise<void> {
    if (await sendsMail()) return setAwaited(await requestEmailChange(form));
    await changeEmail(form);
    showNotice(t.emailChanged);
  }

  return (
    <>
      <ActionButton
        label={t.changeEmail}
        initial={{ email: '', currentPassword: '' }}
        onConfirm={change}
      >
        <TextField name="email" type="email" label={t.newEmail} autoComplete="email" required />
        <CurrentPasswordField />
      </ActionButton>
      {awaited && (
        <CodeDialog
          title={t.changeEmail}
          notice={t.emailChanged}
          awaited={awaited}
          onClose={() => setAwaited(null)}
        />
      )}
    </>
  );
}

/** For an account from before the shop had mail. It stays, unseen, until its dialog has closed. */
export function ConfirmEmailButton(): ReactNode {
  const t = useTexts(mailTexts).settings;
  const { id, email, mailing } = useMember();
  const [awaited, setAwaited] = useAwaitedCode(id, 'own-address');
  return (
    <>
      {!mailing && (
        <ActionButton
          label={t.confirm}
          initial={{ email, currentPassword: '' }}
          onConfirm={(form) => requestEmailChange(form).then(setAwaited)}
        >
          <CurrentPasswordField />
        </ActionButton>
      )}
      {awaited && (
        <CodeDialog
          title={t.confirm}
          notice={t.confirmed}
          awaited={awaited}
          onClose={() => setAwaited(null)}
        />
      )}
    </>
  );
}
