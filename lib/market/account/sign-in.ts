import { hashPassword } from '@/lib/crypto/passwords';
import { newId } from '@/lib/crypto/web-crypto';
import { loginKey, newAccount } from '@/lib/domain/account/account';
import { loginSchema, registrationSchema } from '@/lib/domain/account/account-forms';
import type { Consent } from '@/lib/domain/account/consent';
import type { Language } from '@/lib/domain/discretion/preferences';
import { Failure } from '@/lib/domain/failure';
import { guestIdentity, type NewSession } from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import { adoptGuestCart } from '../cart/cart-merging';
import { command, type Context } from '../operation';
import { openSession } from '../session/session-writes';
import { takeConsent } from './consent';
import { checkLogin, findCredentials } from './credentials';

/** Also gives the account what its browser put in the cart as a guest. */
export async function startMemberSession(
  context: Context<'anyone', Writer>,
  accountId: string,
  remembered: boolean,
): Promise<NewSession> {
  const { tables, caller } = context;
  const account = await tables.get('accounts', accountId);
  if (account?.status !== 'active')
    throw new Failure('suspended', { text: account?.suspensionReason });
  await adoptGuestCart(tables, guestIdentity(caller.guestId), accountId);
  return openSession(context, 'member', accountId, remembered);
}

export async function requireFreeUsername(tables: Reader, username: string): Promise<void> {
  if (await findCredentials(tables, username)) throw new Failure('username-taken');
}

interface Applicant {
  email: string;
  username: string;
  passwordHash: string;
  /** Their language, if they have shown that the address is theirs. */
  confirmedIn?: Language;
  consent?: Consent;
  welcome?: (tables: Writer, accountId: string) => Promise<void>;
}

export async function openAccount(
  context: Context<'anyone', Writer>,
  { email, username, passwordHash, confirmedIn, consent, welcome }: Applicant,
): Promise<NewSession> {
  const { tables } = context;
  if (await findCredentials(tables, email)) throw new Failure('email-taken');
  await requireFreeUsername(tables, username);
  const account = newAccount({ id: newId(), email, username, createdAt: now() });
  const mailing = confirmedIn && { language: confirmedIn, muted: [] };
  await tables.put('accounts', { ...account, mailing, consents: consent && [consent] });
  await tables.put('credentials', {
    accountId: account.id,
    emailKey: loginKey(email),
    usernameKey: loginKey(username),
    passwordHash,
    recoveryHash: null,
    isOwedRecoveryCode: true,
    unsubscribeKey: mailing && newId(),
  });
  await welcome?.(tables, account.id);
  return startMemberSession(context, account.id, true);
}

/** Where mail works, `account.requestRegistration` takes its place. */
export const register = command({
  access: 'anyone',
  input: registrationSchema,
  isUncounted: true,
  async prepare({ setup }, form) {
    if (setup.sendMail) throw new Failure('code-needed');
    return {
      consent: takeConsent(setup, form),
      passwordHash: await hashPassword(form.password),
      welcome: await setup.samples?.loadWelcome(),
    };
  },
  run: (context, { email, username }, prepared) =>
    openAccount(context, { email, username, ...prepared }),
});

export const signIn = command({
  access: 'anyone',
  input: loginSchema,
  worksWhenFull: true,
  isUncounted: true,
  prepare: checkLogin,
  async run(context, { rememberMe }, checked) {
    // The password may have changed in another tab while it was being checked.
    const current = await context.tables.get('credentials', checked.accountId);
    if (current?.passwordHash !== checked.passwordHash) throw new Failure('invalid-login');
    return startMemberSession(context, checked.accountId, rememberMe);
  },
});
