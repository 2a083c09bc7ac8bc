import * as v from 'valibot';
import { Failure } from './failure';
import { visibleText } from './text';

/** A form as it was submitted, and as it was when it opened. Without `original`, all of it counts. */
export interface Edit<Form> {
  form: Form;
  original?: Form;
}

export function editSchema<Input, Form>(
  shape: v.GenericSchema<Input, Form>,
): v.GenericSchema<Edit<Input>, Edit<Form>> {
  return v.strictObject({ form: shape, original: v.optional(shape) });
}

function differences<Form extends object>(one: Form, other: Form): (keyof Form & string)[] {
  const names = Object.keys({ ...one, ...other }) as (keyof Form & string)[];
  // Version 1 stored the unseen marks that a form now loses on its way in.
  return names.filter(
    (name) => visibleText(String(one[name])) !== visibleText(String(other[name])),
  );
}

/** The fields that differ from the original, or undefined when none does. */
export function changedFields<Form extends object>(
  form: Form,
  original: Form,
): Partial<Form> | undefined {
  const entries = differences(form, original).map((name) => [name, form[name]]);
  return entries.length > 0 ? (Object.fromEntries(entries) as Partial<Form>) : undefined;
}

/** The fields that this edit and a later save have both changed, each to a value of its own. */
export function conflictsOf<Form extends object>(
  { form, original }: Required<Edit<Form>>,
  saved: Form,
): (keyof Form & string)[] {
  const [mine, theirs] = [differences(form, original), differences(saved, original)];
  return differences(form, saved).filter((name) => mine.includes(name) && theirs.includes(name));
}

/** What is saved now, with this edit's changes. A stale form never undoes what it has not seen. */
export function applyEdit<Form extends object>({ form, original }: Edit<Form>, saved: Form): Form {
  if (!original) return form;
  const [field] = conflictsOf({ form, original }, saved);
  if (field) throw new Failure('edit-conflict', { field });
  return { ...saved, ...changedFields(form, original) };
}
