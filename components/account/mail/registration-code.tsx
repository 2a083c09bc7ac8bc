import type { ReactNode } from 'react';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { mailTexts } from '@/lib/i18n/en/mail';
import { confirmRegistration, type AwaitedCode } from '@/stores/account/mail';
import { useTexts } from '@/stores/shell/language';
import { useReturnAfter } from '../use-return-after';
import { CodeField } from './code-field';

export function RegistrationCode({
  awaited,
  onStartOver,
}: {
  awaited: AwaitedCode;
  onStartOver: () => void;
}): ReactNode {
  const t = useTexts(mailTexts).code;
  const { run, isLeaving } = useReturnAfter(confirmRegistration);
  const form = useForm({
    initial: { code: '' },
    onSubmit: ({ code }) => run({ ticket: awaited.ticket, code }),
  });
  return (
    <Form form={form}>
      <CodeField awaited={awaited} onStartOver={onStartOver} />
      <FormAlert />
      <SubmitButton size="large" isBusy={isLeaving}>
        {t.confirm}
      </SubmitButton>
    </Form>
  );
}
