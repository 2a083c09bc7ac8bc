import { loginKey } from '@/lib/domain/account/account';
import { HOUR, MINUTE } from '@/lib/domain/time';
import type { OperationName } from '@/lib/market/areas';
import type { Server } from '../server';
import { countShared } from './limits';

type Kind = 'register' | 'sign-in' | 'code' | 'payment';

/** What one address may do only so often, whichever accounts it uses. */
const COUNTED: Partial<Record<string, Kind>> = {
  'account.register': 'register',
  'account.requestRegistration': 'register',
  'account.signIn': 'sign-in',
  'account.recoverAccount': 'sign-in',
  'account.confirmRegistration': 'sign-in',
  'account.resetPassword': 'sign-in',
  'safety.openStatements': 'sign-in',
  'safety.appealByLogin': 'sign-in',
  'admin.signIn': 'sign-in',
  'admin.enrol': 'sign-in',
  'account.requestEmailChange': 'code',
  'account.requestPasswordReset': 'code',
  'account.resendCode': 'code',
  'payments.authorise': 'payment',
} satisfies Partial<Record<OperationName, Kind>>;

export async function countForAddress(
  { setup: { store }, settings }: Server,
  name: string,
  address: string,
  input: unknown,
): Promise<void> {
  const kind = COUNTED[name];
  if (!kind) return;
  const [limit, window] = {
    register: [settings.SAMMET_REGISTRATIONS_PER_ADDRESS, HOUR] as const,
    'sign-in': [settings.SAMMET_SIGN_INS_PER_ADDRESS, MINUTE] as const,
    code: [settings.SAMMET_CODES_PER_ADDRESS, HOUR] as const,
    payment: [settings.SAMMET_PAYMENTS_PER_ADDRESS, HOUR] as const,
  }[kind];
  await countShared(store, `${kind}:${address}`, limit, window);
  if (kind !== 'sign-in') return;

  // The market's pause holds one browser, and a guesser can be a new browser each time.
  const { emailOrUsername, username } = Object(input) as Record<string, unknown>;
  const logins = [emailOrUsername, username].filter((login) => typeof login === 'string');
  for (const login of logins)
    await countShared(
      store,
      `guess:${address}:${loginKey(login)}`,
      settings.SAMMET_SIGN_INS_PER_NAME,
      HOUR,
    );
}
