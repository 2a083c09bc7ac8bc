import { useId, type ComponentProps, type ReactNode } from 'react';
import { useHydrated } from '@/stores/shell/hydrated';
import { Note } from '../content/text';
import styles from './choice.module.css';
import { ticks } from './controls';
import { useField } from './use-form';

type CheckboxProps = ComponentProps<'input'> & { label: ReactNode; hint?: ReactNode };

export function Checkbox({ label, hint, disabled, ...props }: CheckboxProps): ReactNode {
  const hintId = useId();
  const { initial } = useField(props.name);
  const isTooEarly = !useHydrated() && 'checked' in props;
  return (
    <div>
      <label className={styles.choice}>
        <input
          type="checkbox"
          aria-describedby={hint ? hintId : undefined}
          disabled={disabled || isTooEarly}
          defaultChecked={(Boolean(initial) && ticks(initial, props.value)) || undefined}
          {...props}
        />
        {label}
      </label>
      {hint && (
        <Note id={hintId} className={styles.hint}>
          {hint}
        </Note>
      )}
    </div>
  );
}

interface RadioGroupProps<Value extends string> {
  label: string;
  name: string;
  /** Maps each value to its label. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

export function RadioGroup<Value extends string>(props: RadioGroupProps<Value>): ReactNode {
  const { label, name, options, value, onChange } = props;
  return (
    <FieldGroup label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <Checkbox
          key={option}
          type="radio"
          name={name}
          value={option}
          label={options[option]}
          checked={option === value}
          onChange={() => onChange(option)}
        />
      ))}
    </FieldGroup>
  );
}

export function FieldGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className={styles.legend}>{label}</legend>
      {children}
    </fieldset>
  );
}
