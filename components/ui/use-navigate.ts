import { useRouter } from 'next/navigation';
import { useCallback } from 'react';
import { routerTarget } from '@/lib/routing/routes';

export type Navigate = (href: string, mode?: 'push' | 'replace') => void;

/** Like the router, but it can also reach pages whose id was made at run time. */
export function useNavigate(): Navigate {
  const router = useRouter();
  return useCallback(
    (href, mode = 'push') => {
      const target = routerTarget(href);
      // A placeholder's hash is no anchor; the address watcher scrolls for it.
      router[mode](target, { scroll: target === href });
    },
    [router],
  );
}
