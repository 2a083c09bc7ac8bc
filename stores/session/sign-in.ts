import type { LoginForm, RegistrationForm } from '@/lib/domain/account/account-forms';
import * as market from '@/lib/market/session/sign-in';
import { simulateLoad } from '@/lib/timing';
import { worthKeeping } from '../device/keep-data';
import { adoptSession } from './session';

export async function signIn(form: LoginForm): Promise<void> {
  await simulateLoad('signIn');
  adoptSession(await market.signIn(form));
}

export async function register(form: RegistrationForm): Promise<void> {
  await simulateLoad('signIn');
  adoptSession(await worthKeeping(market.register)(form));
}
