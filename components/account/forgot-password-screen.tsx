'use client';

import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { PasswordField } from '@/components/ui/forms/password-field';
import { useForm } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { Page } from '@/components/ui/layout/page';
import { recoverySchema } from '@/lib/domain/account/account-forms';
import { authTexts } from '@/lib/i18n/en/auth';
import { recoveryTexts } from '@/lib/i18n/en/recovery';
import { loginPath } from '@/lib/routing/routes';
import { recoverAccount } from '@/stores/account/sign-in';
import { useTexts } from '@/stores/shell/language';
import { useReturnAfter } from './use-return-after';

export function ForgotPasswordScreen(): ReactNode {
  const t = useTexts(recoveryTexts);
  const { login, register } = useTexts(authTexts);
  const { run, next, isLeaving } = useReturnAfter(recoverAccount);
  const form = useForm({
    initial: { emailOrUsername: '', recoveryCode: '', password: '', confirmPassword: '' },
    validate: useValidator(recoverySchema),
    onSubmit: run,
  });
  return (
    <Page title={t.title} lead={t.lead} width="narrow">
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
        <PasswordField label={t.newPassword} autoComplete="new-password" required name="password" />
        <PasswordField
          label={register.confirmPassword}
          autoComplete="new-password"
          required
          name="confirmPassword"
        />
        <FormAlert />
        <SubmitButton size="large" isBusy={isLeaving}>
          {t.submit}
        </SubmitButton>
      </Form>
      <Note>{t.noCode}</Note>
      <ButtonLink href={loginPath(next)} history="replace" variant="quiet">
        {t.back}
      </ButtonLink>
    </Page>
  );
}
