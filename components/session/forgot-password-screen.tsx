'use client';

import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { PasswordField } from '@/components/ui/forms/password-field';
import { useSchemaForm } from '@/components/ui/forms/use-schema-form';
import { Page } from '@/components/ui/layout/page';
import { recoverySchema } from '@/lib/domain/account/account-forms';
import { authTexts } from '@/lib/i18n/en/auth';
import { recoveryTexts } from '@/lib/i18n/en/recovery';
import { recoverAccount } from '@/stores/recovery';
import { useTexts } from '@/stores/shell/language';
import { useReturnAfter } from './use-return-after';

export function ForgotPasswordScreen(): ReactNode {
  const t = useTexts(recoveryTexts);
  const { login, register } = useTexts(authTexts);
  const { run, isLeaving } = useReturnAfter(recoverAccount);
  const { field, submit, isPending, failure } = useSchemaForm(recoverySchema, run);
  return (
    <Page title={t.title} lead={t.lead} width="narrow">
      <Form onSubmit={submit}>
        <TextField
          label={login.emailOrUsername}
          autoComplete="username"
          autoCapitalize="none"
          required
          {...field('emailOrUsername')}
        />
        <TextField
          label={t.codeLabel}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
          {...field('recoveryCode')}
        />
        <PasswordField
          label={t.newPassword}
          autoComplete="new-password"
          required
          {...field('password')}
        />
        <PasswordField
          label={register.confirmPassword}
          autoComplete="new-password"
          required
          {...field('confirmPassword')}
        />
        <FailureAlert failure={failure} />
        <SubmitButton size="large" isPending={isPending || isLeaving}>
          {t.submit}
        </SubmitButton>
      </Form>
      <Note>{t.noCode}</Note>
      <ButtonLink href="/auth/login" variant="quiet">
        {t.back}
      </ButtonLink>
    </Page>
  );
}
