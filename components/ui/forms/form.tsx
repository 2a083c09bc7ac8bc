import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Button, type ButtonProps } from '../controls/button';
import styles from '../layout/layout.module.css';

/** A stack of fields that shows our messages, not the browser's. */
export function Form({ onSubmit, className, ...props }: ComponentProps<'form'>): ReactNode {
  return (
    <form
      // Should the script fail, a GET would put the fields in the address.
      method="post"
      noValidate
      {...props}
      className={clsx(styles.stack, styles.gap4, className)}
      onSubmit={(event) => {
        event.preventDefault();
        // A dialog's form may sit inside another in React's tree.
        event.stopPropagation();
        onSubmit?.(event);
      }}
    />
  );
}

/** Stays focusable while pending, so that the keyboard keeps its place if the action fails. */
export function SubmitButton({
  isPending,
  ...props
}: ButtonProps & { isPending?: boolean }): ReactNode {
  return (
    <Button type="submit" variant="primary" aria-disabled={isPending || undefined} {...props} />
  );
}
