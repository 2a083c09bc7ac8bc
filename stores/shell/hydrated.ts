import { createContext, use, useState } from 'react';

/** `Site` provides it. Outside that, as on the crash page, nothing is exported as HTML. */
export const HydratedContext = createContext(true);

/**
 * False in the exported HTML, true once React is running the page. What changes with this is drawn
 * in slices, whereas a store that differs from the HTML has it drawn in the task that hydrates.
 */
export function useHydrated(): boolean {
  return use(HydratedContext);
}

/** Whether the component came with the HTML, rather than with a navigation or an answer. */
export function useIsOnFirstPage(): boolean {
  return useState(!useHydrated())[0];
}
