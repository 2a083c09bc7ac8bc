'use client';

import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { PasswordField } from '@/components/ui/forms/password-field';
import { useSchemaForm } from '@/components/ui/forms/use-schema-form';
import { Page } from '@/components/ui/layout/page';
import { Link } from '@/components/ui/navigation/link';
import { registrationSchema } from '@/lib/domain/account/account-forms';
import { authTexts } from '@/lib/i18n/en/auth';
import { commonTexts } from '@/lib/i18n/en/common';
import { withQuery } from '@/lib/routing/routes';
import { register } from '@/stores/session/sign-in';
import { useTexts } from '@/stores/shell/language';
import { SignedInNote } from './signed-in-note';
import { StrengthMeter } from './strength-meter';
import { useReturnAfter } from './use-return-after';

export function RegisterScreen(): ReactNode {
  const { register: t, password } = useTexts(authTexts);
  const { loading } = useTexts(commonTexts);
  const { run, next, isLeaving } = useReturnAfter(register);
  const { field, submit, isPending, failure, api } = useSchemaForm(registrationSchema, run);
  const typedPassword = useWatch({ control: api.control, name: 'password' });
  const isBusy = isPending || isLeaving;
  const lead = (
    <>
      {t.hasAccount} <Link href={withQuery('/auth/login', { next })}>{t.login}</Link>
    </>
  );

  return (
    <Page title={t.title} lead={lead} width="narrow">
      {!isBusy && <SignedInNote />}
      <Form onSubmit={submit}>
        <TextField label={t.email} type="email" autoComplete="email" required {...field('email')} />
        <TextField
          label={t.username}
          hint={t.usernameHint}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          required
          {...field('username')}
        />
        <PasswordField
          label={password}
          autoComplete="new-password"
          required
          {...field('password')}
        />
        <StrengthMeter password={typedPassword} />
        <PasswordField
          label={t.confirmPassword}
          autoComplete="new-password"
          required
          {...field('confirmPassword')}
        />
        <FailureAlert failure={failure} fallback={t.failed} />
        <SubmitButton size="large" isPending={isBusy}>
          {isBusy ? loading : t.submit}
        </SubmitButton>
      </Form>
    </Page>
  );
}
