import { useEffect } from 'react';
import * as market from '@/lib/market/session/session';

import { watchSession } from '../device/activity';
import { createLiveStore } from '../market/live-store';
import { dropSession, useSession } from '../session/session';

/** The signed-in account, or null for a guest. A session that has ended is forgotten on the way. */
export const useAccount = createLiveStore(async (token) => {
  const account = await market.getAccount(token);
  if (token && !account) dropSession(token, { keepsUnsent: await market.hasTimedOut(token) });
  return account;
});

export function useSessionTimeout(): void {
  const { token } = useSession();
  useEffect(() => {
    if (token) return watchSession(token, (idle) => dropSession(idle, { keepsUnsent: true }));
  }, [token]);
}

let leftByChoice = false;

/** Whether the last session ended by Logout in this tab, rather than elsewhere or by itself. */
export function hasLoggedOut(): boolean {
  return leftByChoice;
}

useSession.subscribe(({ token }) => {
  if (token) leftByChoice = false;
});

/** Runs a command that ends the session, without the guard taking that as a call to sign in. */
export async function leaveBy(command: () => Promise<void>): Promise<void> {
  leftByChoice = true;
  await command().catch((error: unknown) => {
    leftByChoice = false;
    throw error;
  });
}

export async function signOut(): Promise<void> {
  const { token } = useSession.getState();
  if (!token) return;
  leftByChoice = true;
  try {
    await market.signOut(token);
  } finally {
    // Whatever the database says, this tab must let go.
    dropSession(token);
  }
}
