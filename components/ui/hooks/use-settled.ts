import { useState } from 'react';
import { useTimeout } from './use-timeout';

/** Follows a plain value once it has stayed the same for the given time, as when typing pauses. */
export function useSettled<Value>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  const latest = JSON.stringify(value);
  useTimeout(latest !== JSON.stringify(settled) && latest, milliseconds, () => setSettled(value));
  return settled;
}
