import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useHydrated } from '../hooks/use-hydrated';
import { Link, type LinkProps } from '../navigation/link';
import styles from './button.module.css';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'large' | 'icon';
}

export function buttonClass({ variant = 'secondary', size }: ButtonLook, extra?: string): string {
  return clsx(styles.button, styles[variant], size && styles[size], extra);
}

export type ButtonProps = ComponentProps<'button'> & ButtonLook;

export function Button({ variant, size, className, disabled, ...props }: ButtonProps): ReactNode {
  // A press before React runs would be lost, or would submit a form to nowhere.
  const isLive = useHydrated();
  return (
    <button
      type="button"
      {...props}
      disabled={disabled || !isLive}
      className={buttonClass({ variant, size }, clsx(disabled && styles.disabled, className))}
    />
  );
}

export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return <Button variant="quiet" size="icon" aria-label={label} title={label} {...props} />;
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: LinkProps & ButtonLook): ReactNode {
  return <Link {...props} className={buttonClass({ variant, size }, className)} />;
}
