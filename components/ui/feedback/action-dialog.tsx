import { useState, type ReactNode } from 'react';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { Button, type ButtonLook } from '../controls/button';
import { Form, FormAlert, SubmitButton } from '../forms/form';
import { useForm, type FormState } from '../forms/use-form';
import { Row } from '../layout/layout';
import { Dialog } from './dialog';
import styles from './dialog.module.css';

export interface ActionProps<Values> {
  /** The action's name, which the confirming button repeats. */
  label: string;
  /** The question. The label stands in when there is none. */
  title?: string;
  isDestructive?: boolean;
  /** What the dialog's fields start from, if it has any. */
  initial?: Values;
  onConfirm: (values: Values) => Promise<unknown>;
  /** Explanations and fields. */
  children?: ReactNode;
}

/** Asks before a command runs, and stays open with its fields if the command refuses. */
export function ActionDialog<Values extends object>(
  props: ActionProps<Values> & { onClose: () => void },
): ReactNode {
  const {
    label,
    title,
    isDestructive,
    initial = {} as Values,
    onConfirm,
    onClose,
    children,
  } = props;
  const t = useTexts(commonTexts);
  const form: FormState<Values> = useForm({
    initial,
    onSubmit: (values) => onConfirm(values).then(onClose),
    onChange: () => form.setFailure(null),
  });

  return (
    <Dialog title={title ?? label} isBusy={form.isPending} onClose={onClose}>
      <Form form={form}>
        {children}
        <FormAlert />
        <Row className={styles.buttons}>
          <Button variant="quiet" disabled={form.isPending} onClick={onClose}>
            {t.cancel}
          </Button>
          <SubmitButton variant={isDestructive ? 'danger' : 'primary'}>{label}</SubmitButton>
        </Row>
      </Form>
    </Dialog>
  );
}

/** A button that opens an `ActionDialog`. */
export function ActionButton<Values extends object>({
  variant,
  size = 'small',
  ...action
}: ActionProps<Values> &
  Pick<ButtonLook, 'variant'> & { size?: ButtonLook['size'] | 'normal' }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={variant}
        size={size === 'normal' ? undefined : size}
        onClick={() => setOpen(true)}
      >
        {action.label}
      </Button>
      {isOpen && <ActionDialog {...action} onClose={() => setOpen(false)} />}
    </>
  );
}
