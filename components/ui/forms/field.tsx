import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { commonTexts } from '@/lib/i18n/en/common';
import { useHydrated } from '@/stores/shell/hydrated';
import { useTexts } from '@/stores/shell/language';
import { Note, VisuallyHidden } from '../content/text';
import styles from './field.module.css';
import { useField } from './use-form';

interface FrameProps {
  label: ReactNode;
  hideLabel?: boolean;
  optional?: boolean;
  hint?: ReactNode;
  error?: string;
  /** A button or an icon at the control's far end. */
  adornment?: ReactNode;
  className?: string;
}

type ControlProps = Pick<
  ComponentProps<'input'>,
  'id' | 'className' | 'aria-invalid' | 'aria-describedby'
> & { disabled?: boolean };

export function FieldError({ id, children }: { id?: string; children?: string | null }): ReactNode {
  return (
    children && (
      <p id={id} role="alert" className={styles.error}>
        {children}
      </p>
    )
  );
}

/** Ties a label, a hint and an error to a control, and passes the remaining props on to it. */
function Frame<Props extends { name?: string; value?: unknown; disabled?: boolean }>({
  props: { label, hideLabel, optional, hint, error: ownError, adornment, className, ...rest },
  render,
}: {
  props: FrameProps & Props;
  render: (control: Omit<FrameProps & Props, keyof FrameProps> & ControlProps) => ReactNode;
}): ReactNode {
  const t = useTexts(commonTexts);
  const id = useId();
  const field = useField(rest.name);
  const error = ownError ?? field.error;
  // React would wipe whatever was put into a controlled field before it took over.
  const isTooEarly = !useHydrated() && 'value' in rest;
  const labelElement = (
    <label htmlFor={id} className={styles.label}>
      {label}
    </label>
  );
  return (
    <div className={clsx(styles.field, className)}>
      {hideLabel ? (
        <VisuallyHidden>{labelElement}</VisuallyHidden>
      ) : (
        <div className={styles.caption}>
          {labelElement}
          {optional && <Note>{t.optional}</Note>}
        </div>
      )}
      <div className={styles.box}>
        {render({
          ...(field.initial ? { defaultValue: String(field.initial) } : {}),
          ...rest,
          ...(isTooEarly && { disabled: true }),
          id,
          className: styles.control,
          'aria-invalid': error ? true : undefined,
          'aria-describedby': clsx(error && `${id}error`, hint && `${id}hint`) || undefined,
        })}
        {adornment && <span className={styles.adornment}>{adornment}</span>}
      </div>
      <FieldError id={`${id}error`}>{error}</FieldError>
      {hint && <Note id={`${id}hint`}>{hint}</Note>}
    </div>
  );
}

export type TextFieldProps = FrameProps & ComponentProps<'input'>;

export function TextField(props: TextFieldProps): ReactNode {
  return (
    <Frame<ComponentProps<'input'>> props={props} render={(control) => <input {...control} />} />
  );
}

export function TextArea(props: FrameProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Frame<ComponentProps<'textarea'>>
      props={props}
      render={(control) => <textarea {...control} />}
    />
  );
}

/** Values with their labels. An object would put values such as `38` first, so pairs are allowed. */
type Options = Record<string, string> | [value: string, label: string][];
type SelectProps = FrameProps & ComponentProps<'select'> & { options: Options };

export function SelectField({ options, ...props }: SelectProps): ReactNode {
  return (
    <Frame<ComponentProps<'select'>>
      props={props}
      render={(control) => (
        <select {...control}>
          {(Array.isArray(options) ? options : Object.entries(options)).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    />
  );
}
