import type { InputOf } from '@/lib/client/client';
import { simulateLoad } from '@/lib/timing';
import { worthKeeping } from '../device/keep-data';
import { command } from '../market/command';
import { adoptSession } from './tokens';

export async function signIn(form: InputOf<'session.signIn'>): Promise<void> {
  await simulateLoad('signIn');
  adoptSession(await command('session.signIn')(form));
}

export async function register(form: InputOf<'session.register'>): Promise<void> {
  await simulateLoad('signIn');
  adoptSession(await worthKeeping(command('session.register'))(form));
}

export async function recoverAccount(form: InputOf<'session.recoverAccount'>): Promise<void> {
  adoptSession(await command('session.recoverAccount')(form));
}

export const collectRecoveryCode = command('session.collectRecoveryCode');
export const renewRecoveryCode = command('session.renewRecoveryCode');
