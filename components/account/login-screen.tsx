'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { Checkbox } from '@/components/ui/forms/choice';
import { TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { PasswordField } from '@/components/ui/forms/password-field';
import { useForm, type FormState } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Columns, Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Divider, Panel } from '@/components/ui/layout/panel';
import { Link } from '@/components/ui/navigation/link';
import { loginSchema, type LoginForm } from '@/lib/domain/account/account-forms';
import { DEMO_PASSWORD, DEMO_USERNAMES } from '@/lib/domain/account/demo-accounts';
import { authTexts } from '@/lib/i18n/en/auth';
import { commonTexts } from '@/lib/i18n/en/common';
import { withQuery } from '@/lib/routing/routes';
import { signIn } from '@/stores/account/sign-in';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import { SignedInNote } from './signed-in-note';
import { useReturnAfter } from './use-return-after';

const SuspensionStatements = lazyPart(
  async () => (await import('@/components/safety/suspension-statements')).SuspensionStatements,
);

function SocialLogin(): ReactNode {
  const t = useTexts(authTexts).login;
  const [isAsked, setAsked] = useState(false);
  return (
    <>
      <Divider>{t.orContinue}</Divider>
      <Columns gap={3}>
        {t.providers.map((provider) => (
          <Button key={provider} onClick={() => setAsked(true)}>
            {provider}
          </Button>
        ))}
      </Columns>
      {isAsked && <Alert tone="yellow">{t.social}</Alert>}
    </>
  );
}

function DemoAccounts(): ReactNode {
  const t = useTexts(authTexts).login;
  return (
    <Panel title={t.demo} tone="sunken">
      <Facts>
        <Fact label={t.demoUsernames}>
          <code>{DEMO_USERNAMES.join(', ')}</code>
        </Fact>
        <Fact label={t.demoPassword}>
          <code>{DEMO_PASSWORD}</code>
        </Fact>
      </Facts>
    </Panel>
  );
}

export function LoginScreen(): ReactNode {
  const { login: t, password } = useTexts(authTexts);
  const { loading } = useTexts(commonTexts);
  const { run, next, isLeaving } = useReturnAfter(signIn);
  const form: FormState<LoginForm> = useForm<LoginForm>({
    initial: { emailOrUsername: '', password: '', rememberMe: false },
    validate: useValidator(loginSchema),
    onSubmit: run,
    // The one error is about both fields.
    onChange: () => form.clearErrors(),
  });
  const { isDemo } = useCapabilities();
  const isBusy = form.isPending || isLeaving;
  const lead = (
    <>
      {t.noAccount}{' '}
      <Link href={withQuery('/auth/register', { next })} history="replace">
        {t.register}
      </Link>
    </>
  );

  return (
    <Page title={t.title} lead={lead} width="narrow">
      {!isBusy && <SignedInNote />}
      <Form form={form}>
        <TextField
          label={t.emailOrUsername}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          required
          name="emailOrUsername"
        />
        <PasswordField label={password} autoComplete="current-password" required name="password" />
        <Row spread>
          <Checkbox label={t.rememberMe} name="rememberMe" />
          <Link href={withQuery('/auth/forgot-password', { next })} history="replace">
            {t.forgot}
          </Link>
        </Row>
        <FormAlert fallback={t.failed} />
        <SubmitButton size="large" isBusy={isLeaving}>
          {isBusy ? loading : t.submit}
        </SubmitButton>
      </Form>
      {form.failure?.code === 'suspended' && <SuspensionStatements {...form.values} />}
      {isDemo && <SocialLogin />}
      {isDemo && <DemoAccounts />}
    </Page>
  );
}
