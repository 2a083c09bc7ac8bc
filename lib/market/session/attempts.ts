import { checksum } from '@/lib/backup/cipher';
import { verifyPassword } from '@/lib/crypto/passwords';
import { loginKey } from '@/lib/domain/account/account';
import { ATTEMPT_WINDOW, requireAttemptAllowed } from '@/lib/domain/session/throttle';
import type { Store } from '@/lib/storage/store';
import type { Caller } from '../operation';

/**
 * Whose guesses at which secret are counted together. The name is as it was typed, so that the pause
 * does not tell whether it exists, and the caller is part of it, so that a stranger locks nobody out.
 */
export async function attemptsKey(kind: string, name: string, { source }: Caller): Promise<string> {
  return `attempt:${await checksum(JSON.stringify([kind, loginKey(name), source]))}`;
}

/**
 * Checks a secret, with a pause that doubles after repeated wrong ones. The attempt is counted
 * before the slow check, so that guesses made side by side count too.
 */
export async function checkSecret(
  store: Store,
  key: string,
  secret: string,
  hash: string | null,
): Promise<boolean> {
  await store.write(async (tables) => {
    const at = Date.now();
    requireAttemptAllowed(await tables.addToThrottle(key, at, ATTEMPT_WINDOW), at);
  });
  const isRight = await verifyPassword(secret, hash);
  if (isRight) await store.write((tables) => tables.forgetThrottle(key));
  return isRight;
}
