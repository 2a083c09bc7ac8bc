import { useRouter } from 'next/navigation';
import { createContext, use, useState, type ReactNode } from 'react';

export type Router = Pick<ReturnType<typeof useRouter>, 'push' | 'replace' | 'prefetch'>;

const RouterContext = createContext<Router | null>(null);

/** Next's own hook would draw every link again at each change of address, a search's letters too. */
export function SteadyRouter({ children }: { children: ReactNode }): ReactNode {
  const [router] = useState(useRouter());
  return <RouterContext value={router}>{children}</RouterContext>;
}

export function useSteadyRouter(): Router {
  const router = use(RouterContext);
  if (!router) throw new Error('A link stands outside the site.');
  return router;
}
