'use client';

import { useState, type ReactNode } from 'react';
import { Main } from '@/components/shell/frame/main';
import { ButtonLink } from '@/components/ui/controls/button';
import { TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { PasswordField } from '@/components/ui/forms/password-field';
import { useForm } from '@/components/ui/forms/use-form';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { useLeadOn } from '@/components/ui/navigation/use-is-on-show';
import { ADMIN_PASSWORD_HASH } from '@/lib/build-settings';
import { DEMO_ADMIN } from '@/lib/domain/account/demo-accounts';
import { Failure } from '@/lib/domain/failure';
import { adminTexts } from '@/lib/i18n/en/admin';
import { returnPath } from '@/lib/routing/return-path';
import { BRAND } from '@/lib/settings';
import { enrol, signInAsStaff } from '@/stores/admin/staff-session';
import { useCapabilities } from '@/stores/market/capabilities';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { CodeStep, type CodeStepProps } from '../staff/code-step';

export function AdminLoginScreen(): ReactNode {
  const { login: t, toShop } = useTexts(adminTexts);
  const leadOn = useLeadOn();
  const { isDemo } = useCapabilities();
  const next = useQueryParams().get('next');
  const [step, setStep] = useState<CodeStepProps & { username: string }>();
  const form = useForm({
    initial: { username: '', password: '', code: '' },
    async onSubmit({ code, ...login }) {
      try {
        await signInAsStaff({ ...login, code });
        leadOn(returnPath(next, '/admin/dashboard'), 'replace');
      } catch (error) {
        const wanted = error instanceof Failure && error.code;
        if (wanted !== 'enrolment-needed' && wanted !== 'code-required') throw error;
        if (step?.username === login.username) throw new Failure('code-required');
        const enrolment = wanted === 'enrolment-needed' ? await enrol(login) : undefined;
        setStep({ username: login.username, enrolment });
      }
    },
  });

  return (
    <Main>
      <Page title={t.title} lead={BRAND} width="narrow">
        <Form form={form}>
          <TextField
            name="username"
            label={t.username}
            autoComplete="username"
            autoCapitalize="none"
            required
          />
          <PasswordField
            name="password"
            label={t.password}
            autoComplete="current-password"
            required
          />
          {step && <CodeStep enrolment={step.enrolment} />}
          <FormAlert />
          <SubmitButton size="large">{t.submit}</SubmitButton>
        </Form>
        {isDemo && !ADMIN_PASSWORD_HASH && (
          <Panel title={t.demo} tone="sunken">
            <Facts>
              <Fact label={t.username}>
                <code>{DEMO_ADMIN.username}</code>
              </Fact>
              <Fact label={t.password}>
                <code>{DEMO_ADMIN.password}</code>
              </Fact>
            </Facts>
          </Panel>
        )}
        <ButtonLink href="/" variant="quiet">
          {toShop}
        </ButtonLink>
      </Page>
    </Main>
  );
}
