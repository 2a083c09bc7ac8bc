import { useCallback } from 'react';
import { hasSetOff } from '@/stores/shell/address-bar';
import { useIsMounted } from '../hooks/use-is-mounted';
import { useNavigate, type Navigate } from './use-navigate';

/** For the end of slow work: has the visitor stayed? One who has pressed a link has not, though its page is yet to come. */
export function useIsOnShow(): () => boolean {
  const isMounted = useIsMounted();
  return useCallback(() => isMounted() && !hasSetOff(), [isMounted]);
}

/** Goes on to what follows slow work, unless the visitor has gone their own way meanwhile. */
export function useLeadOn(): Navigate {
  const navigate = useNavigate();
  const isOnShow = useIsOnShow();
  return useCallback(
    (href, mode) => {
      if (isOnShow()) navigate(href, mode);
    },
    [isOnShow, navigate],
  );
}
