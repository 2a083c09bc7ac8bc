import type { ReactNode } from 'react';
import { LanguageSwitch } from '@/components/shell/frame/language-switch';
import { Wordmark } from '@/components/ui/content/wordmark';
import { Button } from '@/components/ui/controls/button';
import { TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { Row } from '@/components/ui/layout/layout';
import { Divider } from '@/components/ui/layout/panel';
import { checkAge } from '@/lib/domain/discretion/age';
import { shellTexts } from '@/lib/i18n/en/shell';
import { confirmAge, noteUnderAge, useIsUnderAge } from '@/stores/discretion/consent';
import { useTexts } from '@/stores/shell/language';
import styles from './age-gate.module.css';
import { QuickExitButton } from './quick-exit-button';

export function AgeGate(): ReactNode {
  const t = useTexts(shellTexts).ageGate;
  const isUnderAge = useIsUnderAge();
  const form = useForm({
    initial: { dateOfBirth: '' },
    validate({ dateOfBirth }) {
      const problem = checkAge(dateOfBirth, new Date());
      if (problem === 'too-young') noteUnderAge();
      return problem ? { dateOfBirth: t.problems[problem] } : {};
    },
    onSubmit: confirmAge,
  });

  return (
    <div role="dialog" aria-modal aria-labelledby="age-gate-title" className={styles.gate}>
      <Form className={styles.card} form={form}>
        <p className={styles.brand}>
          <Wordmark />
        </p>
        {/* The document's one h1 belongs to the hidden page. */}
        <h2 id="age-gate-title" aria-level={1} className={styles.title}>
          {t.title}
        </h2>
        <p className={styles.lead}>{t.lead}</p>
        {/* With scripts on, a browser leaves the text in here escaped, so an & in the brand differs. */}
        <noscript suppressHydrationWarning>{t.needsScript}</noscript>
        <TextField
          type="date"
          name="dateOfBirth"
          autoComplete="bday"
          label={t.dateOfBirth}
          hint={t.dateHint}
        />
        <SubmitButton>{t.submit}</SubmitButton>
        {!isUnderAge && <Divider>{t.or}</Divider>}
        {!isUnderAge && <Button onClick={confirmAge}>{t.confirm}</Button>}
        <Row spread>
          <LanguageSwitch />
          <QuickExitButton />
        </Row>
      </Form>
    </div>
  );
}
