import { clsx } from 'clsx';
import { use, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../controls/button';
import { FailureAlert } from '../feedback/alert';
import styles from '../layout/layout.module.css';
import { FormContext, type FormState } from './use-form';

interface FormProps {
  form: FormState;
  className?: string;
  children: ReactNode;
}

/** A stack of fields that shows our messages, not the browser's. */
export function Form({ form, className, children }: FormProps): ReactNode {
  const { elementRef } = form;
  return (
    <form
      ref={elementRef}
      // Should the script fail, a GET would put the fields in the address.
      method="post"
      noValidate
      className={clsx(styles.stack, styles.gap4, className)}
      onChange={({ target }) => form.noteEdit(target.getAttribute('name') ?? '')}
      onSubmit={(event) => {
        event.preventDefault();
        // A dialog's form may sit inside another in React's tree.
        event.stopPropagation();
        form.submit();
      }}
    >
      <FormContext value={form}>{children}</FormContext>
    </form>
  );
}

/** Why the form was refused. `fallback` is said when the cause is unknown. */
export function FormAlert({ fallback }: { fallback?: string }): ReactNode {
  const { failure, values = {} } = use(FormContext) ?? {};
  // A failure names the field, and never holds what was typed in it.
  const name = failure?.details.field?.split('.').at(-1) ?? '';
  const typed = String(Reflect.get(values, name) ?? '');
  return <FailureAlert failure={failure} fallback={fallback} typed={typed} />;
}

/** Stays focusable while pending, so that the keyboard keeps its place if the action fails. */
export function SubmitButton({ isBusy, ...props }: ButtonProps & { isBusy?: boolean }): ReactNode {
  const isPending = use(FormContext)?.isPending || isBusy;
  return (
    <Button type="submit" variant="primary" aria-disabled={isPending || undefined} {...props} />
  );
}
