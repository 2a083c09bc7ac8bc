import { hashPassword } from '@/lib/crypto/passwords';
import { recoverySchema, type RecoveryForm } from '@/lib/domain/account/account-forms';
import { newRecoveryCode, normaliseRecoveryCode } from '@/lib/domain/account/recovery-code';
import { Failure } from '@/lib/domain/failure';
import { parseInput } from '@/lib/domain/validation';
import { read, write } from '@/lib/storage/browser/transaction';
import { readAs, upkeepAs, type Token } from '../actor';
import { checkSecret } from '../session/attempts';
import { startSession, type NewSession } from '../session/sign-in';
import { confirmPassword, findCredentials, updateCredentials } from './credentials';

/** A code is 100 random bits, so unlike a password it needs no slow hash. */
const CODE_ROUNDS = 1000;

async function storeNewCode(token: Token, onlyIfOwed: boolean): Promise<string | null> {
  const code = newRecoveryCode();
  const recoveryHash = await hashPassword(normaliseRecoveryCode(code), CODE_ROUNDS);
  return upkeepAs(token, async (tables, { id }) => {
    if (onlyIfOwed && !(await tables.get('credentials', id))?.isOwedRecoveryCode) return null;
    await updateCredentials(tables, id, { recoveryHash, isOwedRecoveryCode: false });
    return code;
  });
}

/** The code is made at the moment it is shown, so that it is never stored as text. Null after that. */
export async function collectRecoveryCode(token: Token): Promise<string | null> {
  const credentials = await readAs(token, (tables, { id }) => tables.get('credentials', id));
  return credentials?.isOwedRecoveryCode ? storeNewCode(token, true) : null;
}

export async function renewRecoveryCode(token: Token, password: string): Promise<string | null> {
  await confirmPassword(token, password);
  return storeNewCode(token, false);
}

/** Uses up the code, sets the password, ends all other sessions and signs in. */
export async function recoverAccount(form: RecoveryForm): Promise<NewSession> {
  const { emailOrUsername, recoveryCode, password } = parseInput(recoverySchema, form);
  const checked = await read((tables) => findCredentials(tables, emailOrUsername));
  const owner = `recovery:${checked?.accountId ?? 'unknown'}`;
  const isRight = await checkSecret(
    owner,
    normaliseRecoveryCode(recoveryCode),
    checked?.recoveryHash ?? null,
  );
  if (!checked || !isRight) throw new Failure('invalid-recovery');
  const passwordHash = await hashPassword(password);

  return write(async (tables) => {
    const { accountId, recoveryHash } = checked;
    if ((await tables.get('credentials', accountId))?.recoveryHash !== recoveryHash)
      throw new Failure('invalid-recovery');
    await updateCredentials(tables, accountId, {
      passwordHash,
      recoveryHash: null,
      isOwedRecoveryCode: true,
    });
    await tables.deleteWhere('sessions', 'accountId', accountId);
    await tables.delete('throttles', `attempt:${accountId}`);
    return startSession(tables, accountId, false);
  });
}
