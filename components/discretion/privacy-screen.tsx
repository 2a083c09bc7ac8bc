import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm, type FormState } from '@/components/ui/forms/use-form';
import { Row, Stack } from '@/components/ui/layout/layout';
import { discretionTexts } from '@/lib/i18n/en/discretion';
import { abandonPin, unlock } from '@/stores/discretion/pin';
import { useLock } from '@/stores/discretion/preferences';
import { useTexts } from '@/stores/shell/language';
import { PinField } from './pin-field';
import styles from './privacy-screen.module.css';
import { QuickExitButton } from './quick-exit-button';

/** Opened last as a modal, so that it also covers any dialog that was open. */
function cover(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  return () => dialog.close();
}

export function PrivacyScreen(): ReactNode {
  const t = useTexts(discretionTexts).cover;
  const form: FormState<{ pin: string }> = useForm({
    initial: { pin: '' },
    onSubmit: (typed) => unlock(typed).finally(() => form.set({ pin: '' })),
  });
  return (
    <dialog
      ref={cover}
      data-cover
      aria-label={t.title}
      className={styles.cover}
      // Escape closes any dialog, whatever the page says.
      onClose={({ target, currentTarget }) =>
        target === currentTarget &&
        !currentTarget.open &&
        useLock.getState() &&
        currentTarget.showModal()
      }
    >
      <Stack className={styles.content}>
        <Lock />
        <h2 aria-level={1}>{t.title}</h2>
        <Form form={form}>
          <PinField />
          <FormAlert />
          <SubmitButton>{t.unlock}</SubmitButton>
        </Form>
        <Row spread>
          <ActionButton label={t.forgot} variant="quiet" onConfirm={abandonPin}>
            <p>{t.forgotEffect}</p>
          </ActionButton>
          <QuickExitButton />
        </Row>
      </Stack>
    </dialog>
  );
}
