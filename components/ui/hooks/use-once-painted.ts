import { startTransition, useLayoutEffect, useState } from 'react';
import { afterPaint } from '@/stores/shell/after-paint';

/**
 * Like `useDeferredValue`, whose drawing would begin before the frame, and hold that up. The value
 * must stay the same object while it is unchanged.
 */
export function useOncePainted<Value>(value: Value, initial = value): Value {
  const [painted, setPainted] = useState(initial);
  useLayoutEffect(() => afterPaint(() => startTransition(() => setPainted(value))), [value]);
  return painted;
}
