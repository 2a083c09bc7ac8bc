'use client';

import type { ReactNode } from 'react';
import { Alert, FailureAlert } from '@/components/ui/feedback/alert';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Checkbox } from '@/components/ui/forms/choice';
import { TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useSchemaForm } from '@/components/ui/forms/use-schema-form';
import { Columns, Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { PRIVACY_LAWS, securitySchema, type SecuritySettings } from '@/lib/domain/admin/security';
import { adminSecurityTexts } from '@/lib/i18n/en/admin-security';
import { saveSecurity, useSecurity } from '@/stores/admin/security';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { HostPanel } from './host-panel';

function SettingsForm({ settings }: { settings: SecuritySettings }): ReactNode {
  const t = useTexts(adminSecurityTexts);
  const { field, submit, isPending, failure, api } = useSchemaForm(
    securitySchema,
    (form) => saveSecurity(form).then(() => showNotice(t.saved)),
    {
      ...settings,
      rateLimit: String(settings.rateLimit),
      sessionTimeout: String(settings.sessionTimeout),
    },
  );
  return (
    <Form onSubmit={submit}>
      <Alert>{t.warning}</Alert>
      <Panel title={t.access}>
        <Columns>
          <TextField {...t.rateLimit} inputMode="numeric" {...field('rateLimit')} />
          <TextField {...t.sessionTimeout} inputMode="numeric" {...field('sessionTimeout')} />
        </Columns>
        <Checkbox {...t.dataEncryption} {...api.register('dataEncryption')} />
      </Panel>
      <HostPanel form={api} />
      <Panel title={t.privacy} subtitle={t.privacyLead}>
        <Columns gap={1}>
          {PRIVACY_LAWS.map((law) => (
            <Checkbox key={law} label={t.laws[law]} {...api.register(`${law}Compliant`)} />
          ))}
        </Columns>
      </Panel>
      <FailureAlert failure={failure} />
      <Row>
        <SubmitButton size="large" isPending={isPending}>
          {t.save}
        </SubmitButton>
      </Row>
    </Form>
  );
}

export function SecurityScreen(): ReactNode {
  return <Loaded from={useSecurity()}>{(settings) => <SettingsForm settings={settings} />}</Loaded>;
}
