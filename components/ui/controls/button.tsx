import { clsx } from 'clsx';
import { useRef, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { useHydrated } from '@/stores/shell/hydrated';
import { Link, type LinkProps } from '../navigation/link';
import styles from './button.module.css';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'large' | 'icon';
}

export function buttonClass({ variant = 'secondary', size }: ButtonLook, extra?: string): string {
  return clsx(styles.button, styles[variant], size && styles[size], extra);
}

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick'>, ButtonLook {
  /** If it returns a promise, further presses do nothing until that has settled. */
  onClick?: (event: MouseEvent<HTMLButtonElement>) => unknown;
  /** Every press counts, however quick: a quantity's plus, say. */
  repeats?: boolean;
  /** The head script hears it, so it need not wait for React. */
  worksEarly?: boolean;
}

export function Button({
  variant,
  size,
  className,
  disabled,
  onClick,
  repeats,
  worksEarly,
  ...props
}: ButtonProps): ReactNode {
  // A press before React runs would be lost, or would submit a form to nowhere.
  const isLive = useHydrated() || worksEarly;
  const isWorking = useRef(false);

  function press(event: MouseEvent<HTMLButtonElement>): void {
    const work = isWorking.current ? null : onClick?.(event);
    if (repeats || !(work instanceof Promise)) return;
    isWorking.current = true;
    void work.finally(() => (isWorking.current = false));
  }
  return (
    <button
      type="button"
      {...props}
      data-repeats={repeats || undefined}
      onClick={press}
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
