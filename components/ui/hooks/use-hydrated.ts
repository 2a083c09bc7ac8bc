import { createContext, use } from 'react';

/** `Site` provides it. Outside that, as on the crash page, nothing is exported as HTML. */
export const HydratedContext = createContext(true);

/** False in the exported HTML, true once React is running the page. */
export function useHydrated(): boolean {
  return use(HydratedContext);
}
