import { useState, type ReactNode } from 'react';
import { LanguageSwitch } from '@/components/shell/frame/language-switch';
import { Wordmark } from '@/components/ui/content/wordmark';
import { Button } from '@/components/ui/controls/button';
import { TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { Row } from '@/components/ui/layout/layout';
import { Divider } from '@/components/ui/layout/panel';
import { checkAge, type AgeProblem } from '@/lib/domain/discretion/age';
import { shellTexts } from '@/lib/i18n/en/shell';
import { confirmAge, noteUnderAge, useIsUnderAge } from '@/stores/discretion/consent';
import { useHydrated } from '@/stores/shell/hydrated';
import { useIsTranslating, useTexts } from '@/stores/shell/language';
import styles from './age-gate.module.css';
import { QuickExitButton } from './quick-exit-button';

export type GateTexts = typeof shellTexts.en.ageGate;

/** On a short screen the gate has been scrolled, and the page would open as far down. */
function enter(): void {
  confirmAge();
  scrollTo(0, 0);
}

/** It is most visitors' first screen, so it is exported in both languages and waits for neither. */
export function AgeGate({ swedish }: { swedish: GateTexts }): ReactNode {
  const { ageGate } = useTexts(shellTexts);
  const t = useIsTranslating() ? swedish : ageGate;
  const isHydrated = useHydrated();
  const isUnderAge = useIsUnderAge();
  // By name, so that its sentence follows a change of language.
  const [problem, setProblem] = useState<AgeProblem | null>(null);
  const form = useForm({
    initial: { dateOfBirth: '' },
    validate({ dateOfBirth }) {
      const found = checkAge(dateOfBirth, new Date());
      setProblem(found);
      if (found === 'too-young') noteUnderAge();
      return found ? { dateOfBirth: t.problems[found] } : {};
    },
    onSubmit: enter,
    onChange: () => setProblem(null),
  });

  function say(name: Exclude<keyof GateTexts, 'problems'>): ReactNode {
    if (isHydrated) return t[name];
    return (
      <>
        <span className={styles.english}>{shellTexts.en.ageGate[name]}</span>
        <span className={styles.swedish}>{swedish[name]}</span>
      </>
    );
  }

  return (
    <div role="dialog" aria-modal aria-labelledby="age-gate-title" className={styles.gate}>
      <Form className={styles.card} form={form}>
        <p className={styles.brand}>
          <Wordmark />
        </p>
        {/* The document's one h1 belongs to the hidden page. */}
        <h2 id="age-gate-title" aria-level={1} className={styles.title}>
          {say('title')}
        </h2>
        <p className={styles.lead}>{say('lead')}</p>
        {/* With scripts on, a browser leaves the text in here escaped, so an & in the brand differs. */}
        <noscript suppressHydrationWarning>{ageGate.needsScript}</noscript>
        <TextField
          type="date"
          name="dateOfBirth"
          autoComplete="bday"
          label={say('dateOfBirth')}
          hint={say('dateHint')}
          error={problem ? t.problems[problem] : undefined}
        />
        <SubmitButton>{say('submit')}</SubmitButton>
        {!isUnderAge && <Divider>{say('or')}</Divider>}
        {!isUnderAge && <Button onClick={enter}>{say('confirm')}</Button>}
        <Row spread className={isHydrated ? undefined : styles.tools}>
          <LanguageSwitch />
          <QuickExitButton />
        </Row>
      </Form>
    </div>
  );
}
