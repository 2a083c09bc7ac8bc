import type { ReactNode } from 'react';
import type { Failure } from '@/lib/domain/failure';
import { failureTexts } from '@/lib/i18n/en/failures';
import { useTexts } from '@/stores/shell/language';
import { useProblemText } from '../forms/use-validator';

export function FailureSentence({
  failure,
  typed,
}: {
  failure: Failure;
  typed?: string;
}): ReactNode {
  const text = useTexts(failureTexts)[failure.code];
  const problemText = useProblemText()(failure.details.problem ?? '', typed);
  return problemText ?? (typeof text === 'string' ? text : text(failure.details));
}
