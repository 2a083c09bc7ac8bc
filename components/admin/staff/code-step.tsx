import type { ReactNode } from 'react';
import { TextField } from '@/components/ui/forms/field';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Panel } from '@/components/ui/layout/panel';
import type { OneTimeCodes } from '@/lib/domain/session/session';
import { adminStaffTexts } from '@/lib/i18n/en/admin-staff';
import { useTexts } from '@/stores/shell/language';

export interface CodeStepProps {
  /** Set at a first sign-in with two-factor. */
  enrolment?: ReturnType<OneTimeCodes['enrol']>;
}

export function CodeStep({ enrolment }: CodeStepProps): ReactNode {
  const t = useTexts(adminStaffTexts);
  return (
    <>
      {enrolment && (
        <Panel tone="sunken">
          <p>{t.enrol}</p>
          <img src={enrolment.picture} alt={t.picture} width={200} height={200} />
          <Facts>
            <Fact label={t.key}>
              <code>{enrolment.secret.replace(/(.{4})(?=.)/g, '$1 ')}</code>
            </Fact>
          </Facts>
        </Panel>
      )}
      <TextField
        name="code"
        label={t.code}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        required
      />
    </>
  );
}
