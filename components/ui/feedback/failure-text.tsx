import type { ReactNode } from 'react';
import type { Failure } from '@/lib/domain/failure';
import { failureTexts } from '@/lib/i18n/en/failures';
import { useTexts } from '@/stores/shell/language';

export function FailureSentence({ failure }: { failure: Failure }): ReactNode {
  const text = useTexts(failureTexts)[failure.code];
  return typeof text === 'string' ? text : text(failure.details);
}
