import { useEffect } from 'react';
import type { Account } from '@/lib/domain/account/account';
import { command } from '../market/command';
import { createLiveStore } from '../market/live-store';
import { watchSession } from './timeout';
import { dropSession, useSession, useToken } from './tokens';

/** The signed-in account, or null for a guest. A session that has ended is forgotten on the way. */
export const useAccount = createLiveStore<object, Account | null>(
  'member',
  async ({ ask, token }) => {
    const { account, hasTimedOut } = await ask('session.getSession', {});
    if (token && !account) dropSession(token, { keepsUnsent: hasTimedOut });
    return account;
  },
);

export function useSessionTimeout(): void {
  const token = useToken();
  useEffect(() => {
    if (token)
      return watchSession('member', token, () => dropSession(token, { keepsUnsent: true }));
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
export async function leaveBy(leave: () => Promise<void>): Promise<void> {
  leftByChoice = true;
  await leave().catch((error: unknown) => {
    leftByChoice = false;
    throw error;
  });
}

export async function signOut(): Promise<void> {
  const { token } = useSession.getState();
  if (!token) return;
  leftByChoice = true;
  try {
    await command('session.signOut')();
  } finally {
    // Whatever the database says, this tab must let go.
    dropSession(token);
  }
}
