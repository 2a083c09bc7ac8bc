import { useState } from 'react';
import { useIsMounted } from '@/components/ui/hooks/use-is-mounted';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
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
  const navigate = useNavigate();
  const isMounted = useIsMounted();
  const next = useQueryParams().get('next');
  const [isLeaving, setLeaving] = useState(false);

  async function run(values: Values): Promise<void> {
    if (isLeaving) return;
    await enter(values);
    setLeaving(true);
    if (isMounted()) navigate(withKeptSearch(returnPath(next)), 'replace');
  }

  return { run, next, isLeaving };
}
