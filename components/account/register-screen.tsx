'use client';

import type { ReactNode } from 'react';
import { TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { PasswordField } from '@/components/ui/forms/password-field';
import { useForm } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { Page } from '@/components/ui/layout/page';
import { Link } from '@/components/ui/navigation/link';
import { registrationSchema } from '@/lib/domain/account/account-forms';
import { authTexts } from '@/lib/i18n/en/auth';
import { commonTexts } from '@/lib/i18n/en/common';
import { withQuery } from '@/lib/routing/routes';
import { requestRegistration, useAwaitedCode } from '@/stores/account/mail';
import { register } from '@/stores/account/sign-in';
import { sendsMail } from '@/stores/market/capabilities';
import { useHydrated } from '@/stores/shell/hydrated';
import { useTexts } from '@/stores/shell/language';
import { ConsentFields, NO_CONSENT } from './consent';
import { RegistrationCode } from './mail/registration-code';
import { SignedInNote } from './signed-in-note';
import { StrengthMeter } from './strength-meter';
import { useReturnAfter } from './use-return-after';

export function RegisterScreen(): ReactNode {
  const { register: t, password } = useTexts(authTexts);
  const { loading } = useTexts(commonTexts);
  const { run, next, isLeaving } = useReturnAfter(register);
  const [awaited, setAwaited] = useAwaitedCode('guest', 'registration');
  const asksForCode = useHydrated() && awaited !== null;
  const form = useForm({
    initial: { email: '', username: '', password: '', confirmPassword: '', ...NO_CONSENT },
    validate: useValidator(registrationSchema),
    onSubmit: async (values) =>
      (await sendsMail()) ? setAwaited(await requestRegistration(values)) : run(values),
  });
  const isBusy = form.isPending || isLeaving;
  const lead = (
    <>
      {t.hasAccount}{' '}
      <Link href={withQuery('/auth/login', { next })} history="replace">
        {t.login}
      </Link>
    </>
  );

  return (
    <Page title={t.title} lead={lead} width="narrow">
      {!isBusy && !asksForCode && <SignedInNote />}
      {asksForCode && <RegistrationCode awaited={awaited} onStartOver={() => setAwaited(null)} />}
      {/* It stays, so that starting over finds what was typed. */}
      <div hidden={asksForCode}>
        <Form form={form}>
          <TextField label={t.email} type="email" autoComplete="email" required name="email" />
          <TextField
            label={t.username}
            hint={t.usernameHint}
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            required
            name="username"
          />
          <PasswordField label={password} autoComplete="new-password" required name="password" />
          <StrengthMeter password={form.values.password} />
          <PasswordField
            label={t.confirmPassword}
            autoComplete="new-password"
            required
            name="confirmPassword"
          />
          <ConsentFields />
          <FormAlert fallback={t.failed} />
          <SubmitButton size="large" isBusy={isLeaving}>
            {isBusy ? loading : t.submit}
          </SubmitButton>
        </Form>
      </div>
    </Page>
  );
}
