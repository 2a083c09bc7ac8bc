import type { InputOf } from '@/lib/client/client';
import { simulateLoad } from '@/lib/timing';
import { worthKeeping } from '../device/keep-data';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';
import { adoptSession } from '../session/tokens';

export async function signIn(form: InputOf<'account.signIn'>): Promise<void> {
  await simulateLoad('signIn');
  adoptSession(await command('account.signIn')(form));
}

export async function register(form: InputOf<'account.register'>): Promise<void> {
  await simulateLoad('signIn');
  adoptSession(await worthKeeping(command('account.register'))(form));
}

export async function recoverAccount(form: InputOf<'account.recoverAccount'>): Promise<void> {
  adoptSession(await command('account.recoverAccount')(form));
}

export const useRecoveryState = liveQuery('account.getRecoveryState');
export const confirmRecoveryCode = command('account.confirmRecoveryCode');
export const collectRecoveryCode = command('account.collectRecoveryCode');
export const renewRecoveryCode = command('account.renewRecoveryCode');
