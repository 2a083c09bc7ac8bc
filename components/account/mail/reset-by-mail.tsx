import type { ReactNode } from 'react';
import { TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { resetRequestSchema, resetSchema } from '@/lib/domain/account/account-forms';
import { authTexts } from '@/lib/i18n/en/auth';
import { mailTexts } from '@/lib/i18n/en/mail';
import { recoveryTexts } from '@/lib/i18n/en/recovery';
import {
  requestPasswordReset,
  resetPassword,
  useAwaitedCode,
  type AwaitedCode,
} from '@/stores/account/mail';
import { useTexts } from '@/stores/shell/language';
import { NewPasswordFields } from '../new-password-fields';
import { useReturnAfter } from '../use-return-after';
import { CodeField } from './code-field';

function RequestForm({ onSent }: { onSent: (awaited: AwaitedCode) => void }): ReactNode {
  const t = useTexts(mailTexts).reset;
  const { emailOrUsername } = useTexts(authTexts).login;
  const form = useForm({
    initial: { emailOrUsername: '' },
    validate: useValidator(resetRequestSchema),
    onSubmit: (values) => requestPasswordReset(values).then(onSent),
  });
  return (
    <Form form={form}>
      <p>{t.lead}</p>
      <TextField
        name="emailOrUsername"
        label={emailOrUsername}
        autoComplete="username"
        autoCapitalize="none"
        required
      />
      <FormAlert />
      <SubmitButton size="large">{t.send}</SubmitButton>
    </Form>
  );
}

function ResetForm({
  awaited,
  onStartOver,
}: {
  awaited: AwaitedCode;
  onStartOver: () => void;
}): ReactNode {
  const t = useTexts(recoveryTexts);
  const { run, isLeaving } = useReturnAfter(resetPassword);
  const form = useForm({
    initial: { ticket: awaited.ticket, code: '', password: '', confirmPassword: '' },
    validate: useValidator(resetSchema),
    onSubmit: run,
  });
  return (
    <Form form={form}>
      <CodeField awaited={awaited} wording="maybeSent" onStartOver={onStartOver} />
      <NewPasswordFields />
      <FormAlert />
      <SubmitButton size="large" isBusy={isLeaving}>
        {t.submit}
      </SubmitButton>
    </Form>
  );
}

export function ResetByMail(): ReactNode {
  const [awaited, setAwaited] = useAwaitedCode('guest', 'reset');
  return awaited ? (
    <ResetForm awaited={awaited} onStartOver={() => setAwaited(null)} />
  ) : (
    <RequestForm onSent={setAwaited} />
  );
}
