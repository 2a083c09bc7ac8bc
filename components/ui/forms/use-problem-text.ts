import type { Problem } from '@/lib/domain/validation';
import { problemTexts } from '@/lib/i18n/en/problems';
import { useTexts } from '@/stores/shell/language';

/** Turns a schema's problem code into a sentence. */
export function useProblemText(): (code: string, typed?: string) => string {
  const problems = useTexts(problemTexts);
  return (code, typed = '') => {
    // A check without a code of ours, such as on a tampered field, speaks for itself.
    const text = problems[code as Problem] ?? code;
    return typeof text === 'string' ? text : text(typed);
  };
}
