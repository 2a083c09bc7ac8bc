import type { InputOf } from '@/lib/client/client';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';
import { leaveBy } from '../session/session';

export const useDashboard = liveQuery('account.getDashboard');

export const saveProfile = command('account.saveProfile');
export const saveAddress = command('account.saveAddress');
export const forgetAddress = command('account.forgetAddress');
export const setAvatar = command('account.setAvatar');
export const changeEmail = command('account.changeEmail');
export const changePassword = command('account.changePassword');
export const endOtherSessions = command('account.endOtherSessions');
export const downloadMyData = command('account.downloadMyData');

export function deleteAccount(input: InputOf<'account.deleteAccount'>): Promise<void> {
  return leaveBy(() => command('account.deleteAccount')(input));
}
