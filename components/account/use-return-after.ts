import { useState } from 'react';
import { useLeadOn } from '@/components/ui/navigation/use-is-on-show';
import { returnPath } from '@/lib/routing/return-path';
import { useQueryParams } from '@/stores/shell/address-bar';
import { withKeptSearch } from '@/stores/shell/kept-search';

interface ReturnAfter<Values> {
  run: (values: Values) => Promise<void>;
  /** The remembered origin, to hand on between the sign-in pages. */
  next: string | null;
  isLeaving: boolean;
}

/** Signs in by `enter`, then goes back to where the visitor came from. */
export function useReturnAfter<Values>(
  enter: (values: Values) => Promise<void>,
): ReturnAfter<Values> {
  const leadOn = useLeadOn();
  const next = useQueryParams().get('next');
  const [isLeaving, setLeaving] = useState(false);

  async function run(values: Values): Promise<void> {
    if (isLeaving) return;
    await enter(values);
    setLeaving(true);
    leadOn(withKeptSearch(returnPath(next)), 'replace');
  }

  return { run, next, isLeaving };
}
