'use client';

import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { Loaded } from '@/components/ui/feedback/loaded';
import { TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { Page } from '@/components/ui/layout/page';
import { Tabs } from '@/components/ui/navigation/tabs';
import { recoverySchema } from '@/lib/domain/account/account-forms';
import { authTexts } from '@/lib/i18n/en/auth';
import { mailTexts } from '@/lib/i18n/en/mail';
import { recoveryTexts } from '@/lib/i18n/en/recovery';
import { loginPath } from '@/lib/routing/routes';
import { recoverAccount } from '@/stores/account/sign-in';
import { useLiveCapabilities } from '@/stores/market/capabilities';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { ResetByMail } from './mail/reset-by-mail';
import { NewPasswordFields } from './new-password-fields';
import { useReturnAfter } from './use-return-after';

function RecoveryForm(): ReactNode {
  const t = useTexts(recoveryTexts);
  const { login } = useTexts(authTexts);
  const { run, isLeaving } = useReturnAfter(recoverAccount);
  const form = useForm({
    initial: { emailOrUsername: '', recoveryCode: '', password: '', confirmPassword: '' },
    validate: useValidator(recoverySchema),
    onSubmit: run,
  });
  return (
    <Form form={form}>
      <TextField
        label={login.emailOrUsername}
        autoComplete="username"
        autoCapitalize="none"
        required
        name="emailOrUsername"
      />
      <TextField
        label={t.codeLabel}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        required
        name="recoveryCode"
      />
      <NewPasswordFields />
      <FormAlert />
      <SubmitButton size="large" isBusy={isLeaving}>
        {t.submit}
      </SubmitButton>
    </Form>
  );
}

function EitherWay(): ReactNode {
  const { title } = useTexts(recoveryTexts);
  const { ways } = useTexts(mailTexts).reset;
  const [way, setWay] = useState<keyof typeof ways>('mail');
  return (
    <Tabs label={title} tabs={ways} current={way} onChange={setWay}>
      {way === 'mail' ? <ResetByMail /> : <RecoveryForm />}
    </Tabs>
  );
}

export function ForgotPasswordScreen(): ReactNode {
  const t = useTexts(recoveryTexts);
  const capabilities = useLiveCapabilities();
  const hasOneWay = capabilities.data?.sendsMail === false;
  return (
    <Page title={t.title} lead={hasOneWay && t.lead} width="narrow">
      <Loaded from={capabilities}>
        {({ sendsMail }) => (sendsMail ? <EitherWay /> : <RecoveryForm />)}
      </Loaded>
      {hasOneWay && <Note>{t.noCode}</Note>}
      <ButtonLink href={loginPath(useQueryParams().get('next'))} history="replace" variant="quiet">
        {t.back}
      </ButtonLink>
    </Page>
  );
}
