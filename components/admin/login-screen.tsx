'use client';

import type { ReactNode } from 'react';
import { Main } from '@/components/shell/frame/main';
import { ButtonLink } from '@/components/ui/controls/button';
import { TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { PasswordField } from '@/components/ui/forms/password-field';
import { useForm } from '@/components/ui/forms/use-form';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import { DEMO_ADMIN } from '@/lib/domain/account/demo-accounts';
import { adminTexts } from '@/lib/i18n/en/admin';
import { returnPath } from '@/lib/routing/return-path';
import { ADMIN_PASSWORD_HASH, BRAND } from '@/lib/settings';
import { signInAsStaff } from '@/stores/admin/staff-session';
import { useCapabilities } from '@/stores/market/capabilities';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';

export function AdminLoginScreen(): ReactNode {
  const { login: t, toShop } = useTexts(adminTexts);
  const navigate = useNavigate();
  const { isDemo } = useCapabilities();
  const next = useQueryParams().get('next');
  const form = useForm({
    initial: { username: '', password: '' },
    async onSubmit(login) {
      await signInAsStaff(login);
      navigate(returnPath(next, '/admin/dashboard'), 'replace');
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
