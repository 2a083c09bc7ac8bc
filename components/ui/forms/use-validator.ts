import * as v from 'valibot';
import type { Problem } from '@/lib/domain/validation';
import { problemTexts, type ProblemTexts } from '@/lib/i18n/en/problems';
import { useTexts } from '@/stores/shell/language';
import type { FieldErrors } from './use-form';

/** Turns a schema's problem code into a sentence. Undefined for a code that has none. */
export function useProblemText(): (code: string, typed?: string) => string | undefined {
  const problems: Partial<Record<string, ProblemTexts[Problem]>> = useTexts(problemTexts);
  return (code, typed = '') => {
    const text = problems[code];
    return typeof text === 'function' ? text(typed) : text;
  };
}

/** Checks a form by the same schema as its operation. Give a function if the schema can change. */
export function useValidator(
  schema: v.GenericSchema | (() => v.GenericSchema),
): (values: object) => FieldErrors {
  const problemText = useProblemText();
  return (values) => {
    const { issues = [] } = v.safeParse(typeof schema === 'function' ? schema() : schema, values);
    const errors: FieldErrors = {};
    for (const issue of issues) {
      const name = String(issue.path?.[0].key);
      const typed = String(Reflect.get(values, name));
      // A check without a code of ours, such as on a tampered field, speaks for itself.
      errors[name] ??= problemText(issue.message, typed) ?? issue.message;
    }
    return errors;
  };
}
