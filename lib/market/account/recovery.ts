import * as v from 'valibot';
import { hashPassword } from '@/lib/crypto/passwords';
import { recoverySchema } from '@/lib/domain/account/account-forms';
import { newRecoveryCode, normaliseRecoveryCode } from '@/lib/domain/account/recovery-code';
import { Failure } from '@/lib/domain/failure';
import type { Credentials, NewSession } from '@/lib/domain/session/session';
import { secretField } from '@/lib/domain/validation';
import type { Writer } from '@/lib/storage/store';
import { post } from '../mail/post';
import { command, NO_INPUT, query, type Context } from '../operation';
import { attemptsKey, checkSecret } from '../session/attempts';
import { endSessions } from '../session/session-writes';
import { confirmPassword, findCredentials, updateCredentials } from './credentials';
import { startMemberSession } from './sign-in';

/** A code is 100 random bits, so unlike a password it needs no slow hash. */
const CODE_ROUNDS = 1000;
/** Matches no code, and takes as long to find so, or the wait would tell which accounts exist. */
const NO_CODE = `pbkdf2-sha256:${CODE_ROUNDS}:00:none`;

interface NewCode {
  code: string;
  recoveryHash: string;
}

async function makeCode(): Promise<NewCode> {
  const code = newRecoveryCode();
  return { code, recoveryHash: await hashPassword(normaliseRecoveryCode(code), CODE_ROUNDS) };
}

async function storeCode(
  tables: Writer,
  accountId: string,
  { code, recoveryHash }: NewCode,
): Promise<string> {
  await updateCredentials(tables, accountId, { recoveryHash, isOwedRecoveryCode: true });
  tables.touch(`account:${accountId}`);
  return code;
}

/** `unsaved` is a code that has been shown, but that the member has not said they have saved. */
export const getRecoveryState = query({
  access: 'member',
  input: NO_INPUT,
  async run({ tables, actor }): Promise<'none' | 'unsaved' | 'saved'> {
    const credentials = await tables.get('credentials', actor.id);
    if (!credentials?.isOwedRecoveryCode) return 'saved';
    return credentials.recoveryHash ? 'unsaved' : 'none';
  },
  topics: ({ actor }) => [`account:${actor.id}`],
});

/** The code is made at the moment it is shown, so that it is never stored as text. Null after that. */
export const collectRecoveryCode = command({
  access: 'member',
  input: NO_INPUT,
  isUncounted: true,
  prepare: makeCode,
  async run({ tables, actor }, _, made) {
    const credentials = await tables.get('credentials', actor.id);
    const isOwed = credentials?.isOwedRecoveryCode && !credentials.recoveryHash;
    return isOwed ? storeCode(tables, actor.id, made) : null;
  },
});

export const confirmRecoveryCode = command({
  access: 'member',
  input: NO_INPUT,
  async run({ tables, actor }) {
    if (!(await tables.get('credentials', actor.id))?.recoveryHash) throw new Failure('gone');
    await updateCredentials(tables, actor.id, { isOwedRecoveryCode: false });
    tables.touch(`account:${actor.id}`);
  },
});

export const renewRecoveryCode = command({
  access: 'member',
  input: v.strictObject({ currentPassword: secretField }),
  isUncounted: true,
  async prepare(context, { currentPassword }) {
    await confirmPassword(context, currentPassword);
    return makeCode();
  },
  run: ({ tables, actor }, _, made) => storeCode(tables, actor.id, made),
});

/** For someone who has shown that the account is theirs, and has chosen a new password. */
export async function letBackIn(
  context: Context<'anyone', Writer>,
  accountId: string,
  change: Partial<Credentials>,
): Promise<NewSession> {
  const { tables } = context;
  await updateCredentials(tables, accountId, change);
  await endSessions(tables, accountId);
  tables.touch(`account:${accountId}`);
  const account = await tables.get('accounts', accountId);
  if (account) await post(tables, account, { kind: 'password-changed' });
  return startMemberSession(context, accountId, false);
}

/** Uses up the code, sets the password, ends all other sessions and signs in. */
export const recoverAccount = command({
  access: 'anyone',
  input: recoverySchema,
  isUncounted: true,
  async prepare({ setup: { store }, caller }, { emailOrUsername, recoveryCode, password }) {
    const checked = await store.read((tables) => findCredentials(tables, emailOrUsername));
    const key = await attemptsKey('recovery', emailOrUsername, caller);
    const code = normaliseRecoveryCode(recoveryCode);
    const isRight = await checkSecret(store, key, code, checked?.recoveryHash ?? NO_CODE);
    if (!checked || !isRight) throw new Failure('invalid-recovery');
    const logins = [checked.usernameKey, checked.emailKey];
    const pauses = await Promise.all(logins.map((login) => attemptsKey('member', login, caller)));
    return { checked, pauses, passwordHash: await hashPassword(password) };
  },
  async run(context, _, { checked: { accountId, recoveryHash }, pauses, passwordHash }) {
    const { tables } = context;
    const current = await tables.get('credentials', accountId);
    if (current?.recoveryHash !== recoveryHash) throw new Failure('invalid-recovery');
    for (const key of pauses) await tables.forgetThrottle(key);
    return letBackIn(context, accountId, {
      passwordHash,
      recoveryHash: null,
      isOwedRecoveryCode: true,
    });
  },
});
