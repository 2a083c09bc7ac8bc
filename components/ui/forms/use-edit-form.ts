import { useState } from 'react';
import { changedFields, conflictsOf, type Edit } from '@/lib/domain/edit';
import { pick } from '@/lib/domain/pick';
import { useForm, type FormOptions, type FormState } from './use-form';

interface EditOptions<Values> extends Omit<
  FormOptions<Values>,
  'initial' | 'onSubmit' | 'onChange'
> {
  /** What is stored now. It follows the market, while the form goes on from what it opened with. */
  saved: Values;
  /** An edit that was begun earlier. */
  resumed?: Required<Edit<Values>>;
  /** Answers with what was stored, if the form is to stay open. */
  onSave: (edit: Edit<Values>) => Promise<Values | undefined>;
  onChange?: (edit: Required<Edit<Values>>) => void;
}

export interface EditFormState<Values extends object> extends FormState<Values> {
  /** After a refusal: what has been saved elsewhere in the fields that were changed here too. */
  theirs: Partial<Values>;
  resolve(keeps: 'mine' | 'theirs'): void;
  startFrom(values: Values): void;
}

/** A form for something that is stored, and that another tab or a sale can change meanwhile. */
export function useEditForm<Values extends object>({
  saved,
  resumed = { form: saved, original: saved },
  onSave,
  onChange,
  ...options
}: EditOptions<Values>): EditFormState<Values> {
  const [original, setOriginal] = useState(resumed.original);
  const form: FormState<Values> = useForm({
    ...options,
    initial: resumed.form,
    onChange: (values) => onChange?.({ form: values, original }),
    async onSubmit(values) {
      const stored = await onSave({ form: values, original });
      if (stored) goOnFrom(stored, { ...stored, ...changedFields(form.read(), values) });
    },
  });

  function goOnFrom(base: Values, values: Values): void {
    setOriginal(base);
    form.set(values);
    form.setFailure(null);
    onChange?.({ form: values, original: base });
  }

  const isRefused = form.failure?.code === 'edit-conflict';
  const theirs = pick(
    saved,
    ...(isRefused ? conflictsOf({ form: form.values, original }, saved) : []),
  );
  return {
    ...form,
    theirs: theirs as Partial<Values>,
    resolve: (keeps) =>
      goOnFrom(saved, {
        ...saved,
        ...changedFields(form.read(), original),
        ...(keeps === 'theirs' && theirs),
      }),
    startFrom: (values) => goOnFrom(values, values),
  };
}
