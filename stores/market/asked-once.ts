import { useEffect, useState } from 'react';
import { toFailure, type Failure } from '@/lib/domain/failure';
import { useSamples } from '../shell/language';
import type { Live } from './live-store';

/**
 * A hook for a read that is a command, because it is logged or takes a password. It asks once for
 * each input, and again on `retry`, but does not follow the market.
 */
export function askedOnce<Input, Data>(
  ask: (input: Input) => Promise<Data>,
): (input: Input | null) => Live<Data> {
  return function useAsked(input) {
    const key = JSON.stringify(input);
    const [attempt, setAttempt] = useState(0);
    const [result, setResult] = useState<{ data?: Data; failure?: Failure }>({});

    useEffect(() => {
      const asked = JSON.parse(key) as Input | null;
      if (asked === null) return;
      let isCurrent = true;
      ask(asked).then(
        (data) => isCurrent && setResult({ data }),
        (error: unknown) => isCurrent && setResult({ failure: toFailure(error) }),
      );
      return () => void (isCurrent = false);
    }, [key, attempt]);

    return { ...useSamples().inAnswer(result), retry: () => setAttempt((count) => count + 1) };
  };
}
