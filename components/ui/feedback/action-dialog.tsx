import { useState, type ReactNode } from 'react';
import type { Failure } from '@/lib/domain/failure';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { Button, type ButtonLook } from '../controls/button';
import { useAction } from '../controls/use-action';
import { Form, SubmitButton } from '../forms/form';
import { useProblemText } from '../forms/use-problem-text';
import { Row } from '../layout/layout';
import { Alert, FailureAlert } from './alert';
import { Dialog } from './dialog';
import styles from './dialog.module.css';

/** Reads a field of the dialog's form by name. An unticked box reads as empty. */
export type ReadField = (name: string) => string;

export function fieldsOf(form: HTMLFormElement): ReadField {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? '');
}

/** Like `FailureAlert`, for small forms that leave the checking of their fields to the command. */
export function CommandAlert({ failure }: { failure: Failure | null }): ReactNode {
  const problemText = useProblemText();
  const { problem, text } = failure?.details ?? {};
  if (problem) return <Alert tone="red">{problemText(problem, text)}</Alert>;
  return <FailureAlert failure={failure} />;
}

export interface ActionProps {
  /** The action's name, which the confirming button repeats. */
  label: string;
  /** The question. The label stands in when there is none. */
  title?: string;
  isDestructive?: boolean;
  onConfirm: (read: ReadField) => Promise<unknown>;
  /** Explanations and fields. */
  children?: ReactNode;
}

/** Asks before a command runs, and stays open with its fields if the command refuses. */
export function ActionDialog(props: ActionProps & { onClose: () => void }): ReactNode {
  const { label, title, isDestructive, onConfirm, onClose, children } = props;
  const t = useTexts(commonTexts);
  const action = useAction((read: ReadField) => onConfirm(read).then(onClose));
  return (
    <Dialog title={title ?? label} isBusy={action.isPending} onClose={onClose}>
      <Form onSubmit={(event) => action.run(fieldsOf(event.currentTarget))} onChange={action.clear}>
        {children}
        <CommandAlert failure={action.failure} />
        <Row className={styles.buttons}>
          <Button variant="quiet" disabled={action.isPending} onClick={onClose}>
            {t.cancel}
          </Button>
          <SubmitButton variant={isDestructive ? 'danger' : 'primary'} isPending={action.isPending}>
            {label}
          </SubmitButton>
        </Row>
      </Form>
    </Dialog>
  );
}

/** A button that opens an `ActionDialog`. */
export function ActionButton({
  variant,
  size = 'small',
  ...action
}: ActionProps & ButtonLook): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} size={size} onClick={() => setOpen(true)}>
        {action.label}
      </Button>
      {isOpen && <ActionDialog {...action} onClose={() => setOpen(false)} />}
    </>
  );
}
