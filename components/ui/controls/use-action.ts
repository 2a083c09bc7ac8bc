import { useRef, useState } from 'react';
import { toFailure, type Failure } from '@/lib/domain/failure';

export interface Action<Args extends unknown[]> {
  /** Never rejects. Does nothing while an earlier run is under way, as after a double click. */
  run: (...args: Args) => Promise<void>;
  isPending: boolean;
  failure: Failure | null;
  setFailure: (failure: Failure | null) => void;
}

export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const isRunning = useRef(false);
  const [isPending, setPending] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function run(...args: Args): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setPending(true);
    setFailure(null);
    try {
      await work(...args);
    } catch (error) {
      setFailure(toFailure(error));
    } finally {
      isRunning.current = false;
      setPending(false);
    }
  }

  return { run, isPending, failure, setFailure };
}
