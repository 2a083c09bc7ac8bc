'use client';

import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/feedback/alert';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Checkbox } from '@/components/ui/forms/choice';
import { EditAlert } from '@/components/ui/forms/edit-alert';
import { TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useEditForm } from '@/components/ui/forms/use-edit-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { Columns, Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { IS_HOSTED } from '@/lib/build-settings';
import { PRIVACY_LAWS, type SecuritySettings } from '@/lib/domain/admin/security';
import { securitySchema, toSecurityForm } from '@/lib/domain/admin/security-form';
import { adminSecurityTexts } from '@/lib/i18n/en/admin-security';
import { saveSecurity, useSecurity } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { HostPanel } from './host-panel';

function SettingsForm({ settings }: { settings: SecuritySettings }): ReactNode {
  const t = useTexts(adminSecurityTexts);
  const form = useEditForm({
    saved: toSecurityForm(settings),
    validate: useValidator(securitySchema),
    async onSave(edit) {
      const stored = await saveSecurity(edit);
      showNotice(t.saved);
      return stored;
    },
  });
  return (
    <Form form={form}>
      <Alert>{t.warning}</Alert>
      <Panel title={t.access}>
        <Columns>
          <TextField {...t.rateLimit} inputMode="numeric" name="rateLimit" />
          <TextField {...t.sessionTimeout} inputMode="numeric" name="sessionTimeout" />
        </Columns>
        <Checkbox {...t.dataEncryption} name="dataEncryption" />
        {IS_HOSTED && <Checkbox {...t.twoFactorAuth} name="twoFactorAuth" />}
      </Panel>
      <Panel title={t.review}>
        <Checkbox {...t.reviewListings} name="reviewListings" />
        <Columns>
          <TextField {...t.trustAfter} inputMode="numeric" name="trustAfter" />
        </Columns>
      </Panel>
      <HostPanel form={form} />
      <Panel title={t.privacy} subtitle={t.privacyLead}>
        <Columns gap={1}>
          {PRIVACY_LAWS.map((law) => (
            <Checkbox key={law} label={t.laws[law]} name={`${law}Compliant`} />
          ))}
        </Columns>
      </Panel>
      <EditAlert
        form={form}
        labels={{
          rateLimit: t.rateLimit.label,
          sessionTimeout: t.sessionTimeout.label,
          trustAfter: t.trustAfter.label,
        }}
      />
      <Row>
        <SubmitButton size="large">{t.save}</SubmitButton>
      </Row>
    </Form>
  );
}

export function SecurityScreen(): ReactNode {
  return <Loaded from={useSecurity()}>{(settings) => <SettingsForm settings={settings} />}</Loaded>;
}
