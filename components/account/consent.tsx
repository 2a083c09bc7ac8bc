import type { ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Note } from '@/components/ui/content/text';
import { Checkbox } from '@/components/ui/forms/choice';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { Row, Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { BASE_PATH } from '@/lib/build-settings';
import { type ConsentForm, hasConsented } from '@/lib/domain/account/consent';
import { isHostedShop } from '@/lib/domain/capabilities';
import { consentTexts } from '@/lib/i18n/en/consent';
import { acceptTerms } from '@/stores/account/consent';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';

export const NO_CONSENT: ConsentForm = { acceptsTerms: false, consentsToData: false };

/** In tabs of their own, so that the form stays as it is. */
export function TermsLinks(): ReactNode {
  const t = useTexts(consentTexts);
  return (
    <Note>
      {t.applies}{' '}
      <a href={`${BASE_PATH}/terms`} target="_blank">
        {t.terms}
      </a>{' '}
      {t.and}{' '}
      <a href={`${BASE_PATH}/privacy`} target="_blank">
        {t.privacy}
      </a>
      .
    </Note>
  );
}

/** Only a hosted shop asks. */
export function ConsentFields(): ReactNode {
  const t = useTexts(consentTexts);
  const isAsked = isHostedShop(useCapabilities());
  return (
    <Stack gap={1}>
      {isAsked && <Checkbox name="acceptsTerms" label={t.acceptsTerms} required />}
      {isAsked && (
        <Checkbox name="consentsToData" label={t.consentsToData} hint={t.consentHint} required />
      )}
      <TermsLinks />
    </Stack>
  );
}

/** For a member who joined before these terms, above the form for a purchase or a listing. */
export function ConsentPanel(): ReactNode {
  const t = useTexts(consentTexts);
  const [member, capabilities] = [useMember(), useCapabilities()];
  const form = useForm({ initial: NO_CONSENT, onSubmit: (values) => acceptTerms(values) });
  if (!isHostedShop(capabilities) || hasConsented(member)) return null;
  return (
    <Panel title={t.title} tone="sunken">
      <Form form={form}>
        <ConsentFields />
        <FormAlert />
        <Row>
          <SubmitButton>{t.accept}</SubmitButton>
        </Row>
      </Form>
    </Panel>
  );
}
