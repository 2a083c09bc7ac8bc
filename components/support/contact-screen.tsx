'use client';

import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { SelectField, TextArea, TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { useTimeout } from '@/components/ui/hooks/use-timeout';
import { Columns, Row, WithAside } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { contactSchema } from '@/lib/domain/support/contact';
import { contactTexts } from '@/lib/i18n/en/contact';
import { CONTACT_EMAIL, CONTACT_PHONE, OPERATOR } from '@/lib/settings';
import { DURATIONS } from '@/lib/timing';
import { usePreferences } from '@/stores/discretion/preferences';
import { useTexts } from '@/stores/shell/language';
import { sendContactMessage } from '@/stores/support/support';
import { useAboutThisShop } from './about-this-shop';

function ContactForm({ onSent }: { onSent: () => void }): ReactNode {
  const t = useTexts(contactTexts);
  const { language } = usePreferences();
  const form = useForm({
    initial: { name: '', email: '', subject: '', message: '' },
    validate: useValidator(contactSchema),
    onSubmit: (enquiry) => sendContactMessage({ ...enquiry, language }).then(onSent),
  });
  return (
    <Form form={form}>
      <Columns>
        <TextField label={t.name} autoComplete="name" required name="name" />
        <TextField label={t.email} type="email" autoComplete="email" required name="email" />
      </Columns>
      <SelectField
        label={t.subject}
        options={{ '': t.chooseSubject, ...t.subjects }}
        required
        name="subject"
      />
      <TextArea label={t.message} rows={6} required name="message" />
      <FormAlert />
      <Row>
        <SubmitButton>{t.send}</SubmitButton>
      </Row>
    </Form>
  );
}

export function ContactScreen(): ReactNode {
  const t = useTexts(contactTexts);
  const aboutThisShop = useAboutThisShop();
  const [isSent, setSent] = useState(false);
  useTimeout(isSent, DURATIONS.thankYou, () => setSent(false));

  const cards = (
    <>
      <Panel title={t.cards.email} subtitle={t.replyTime}>
        <a href={`mailto:${CONTACT_EMAIL}`}>{CONTACT_EMAIL}</a>
      </Panel>
      <Panel title={t.cards.chat} subtitle={t.chatHours}>
        <Note>{t.noChat}</Note>
      </Panel>
      <Panel title={t.cards.office} subtitle={OPERATOR.address || t.officePlace}>
        {OPERATOR.name && <p>{OPERATOR.name}</p>}
        <p>{CONTACT_PHONE}</p>
      </Panel>
    </>
  );
  return (
    <Page title={t.title}>
      <WithAside aside={cards}>
        <Panel>
          {isSent ? (
            <div role="status">
              <EmptyState icon={CircleCheck} title={t.thanks} text={t.replyTime} />
            </div>
          ) : (
            <ContactForm onSent={() => setSent(true)} />
          )}
          <Note>
            {t.whereItGoes} {aboutThisShop}
          </Note>
        </Panel>
      </WithAside>
    </Page>
  );
}
