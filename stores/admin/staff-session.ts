import { useEffect } from 'react';
import type { InputOf } from '@/lib/client/client';
import type { Staff } from '@/lib/domain/session/session';
import { command } from '../market/command';
import { createLiveStore } from '../market/live-store';
import { watchSession } from '../session/timeout';
import { useStaffSession, useToken } from '../session/tokens';

/** The signed-in staff member, or null. */
export const useStaff = createLiveStore<object, Staff | null>(
  'staff',
  async ({ ask }) => (await ask('admin.getSession', {})).staff,
);

function dropStaffSession(): void {
  useStaffSession.setState({ token: null });
}

export function useStaffTimeout(): void {
  const token = useToken('staff');
  useEffect(() => {
    if (token) return watchSession('staff', token, dropStaffSession);
  }, [token]);
}

export async function signInAsStaff(form: InputOf<'admin.signIn'>): Promise<void> {
  const { token } = await command('admin.signIn')(form);
  useStaffSession.setState({ token });
}

export function signOutAsStaff(): Promise<void> {
  return command('admin.signOut')().finally(dropStaffSession);
}

export function useIsOwner(): boolean {
  return useStaff().data?.role === 'owner';
}

export const enrol = command('admin.enrol');
