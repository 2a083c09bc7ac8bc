import { createContext, use, useRef, useState, type RefObject } from 'react';
import type { Failure } from '@/lib/domain/failure';
import { useAction } from '../controls/use-action';
import { focusFirstOf, readControls, writeControls } from './controls';

/** A sentence for each field that has a problem. */
export type FieldErrors = Partial<Record<string, string>>;

export interface FormOptions<Values> {
  /** Names the form's fields. A control with one of these names starts from its value. */
  initial: Values;
  validate?: (values: Values) => FieldErrors;
  /** Gets the values as typed, since the operation parses them itself. What it throws is shown. */
  onSubmit: (values: Values) => unknown;
  onChange?: (values: Values) => void;
}

export interface FormState<Values extends object = object> {
  values: Values;
  errors: FieldErrors;
  isPending: boolean;
  failure: Failure | null;
  /** The values at this moment, for work that has outlasted a render. */
  read(): Values;
  set(change: Partial<Values>): void;
  submit(): void;
  clearErrors(): void;
  /** Shows a failure, or with null takes it away. */
  setFailure(failure: Failure | null): void;
  /** For `Form`. */
  elementRef: RefObject<HTMLFormElement | null>;
  noteEdit(name: string): void;
}

/** The one way to make a form. Give the result to `Form`, and its fields find it by their names. */
export function useForm<Values extends object>({
  initial,
  validate,
  onSubmit,
  onChange,
}: FormOptions<Values>): FormState<Values> {
  const elementRef = useRef<HTMLFormElement>(null);
  const [values, setValues] = useState(initial);
  const [errors, setErrors] = useState<FieldErrors>({});
  const latest = useRef(initial);
  const action = useAction(async (submitted: Values) => onSubmit(submitted));

  const read = (): Values => readControls(elementRef.current, latest.current);

  function noteEdits(names: string[]): void {
    latest.current = read();
    setValues(latest.current);
    setErrors((shown) =>
      Object.fromEntries(Object.entries(shown).filter(([name]) => !names.includes(name))),
    );
    onChange?.(latest.current);
  }

  return {
    values,
    errors,
    isPending: action.isPending,
    failure: action.failure,
    read,
    set(change) {
      latest.current = { ...latest.current, ...change };
      writeControls(elementRef.current, change);
      noteEdits(Object.keys(change));
    },
    submit() {
      const submitted = read();
      const found = validate?.(submitted) ?? {};
      setValues(submitted);
      setErrors(found);
      action.setFailure(null);
      if (Object.keys(found).length > 0) focusFirstOf(elementRef.current, Object.keys(found));
      else void action.run(submitted);
    },
    clearErrors: () => setErrors({}),
    setFailure: action.setFailure,
    elementRef,
    noteEdit: (name) => noteEdits([name]),
  };
}

export const FormContext = createContext<FormState | null>(null);

/** What the form around a control says of it: the value to start from, and its error. */
export function useField(name = ''): { initial: unknown; error?: string } {
  const form = use(FormContext);
  const [initial] = useState<unknown>(() => form && Reflect.get(form.values, name));
  return { initial, error: form?.errors[name] };
}
