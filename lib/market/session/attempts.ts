import { verifyPassword } from '@/lib/crypto/passwords';
import { ATTEMPT_WINDOW, requireAttemptAllowed } from '@/lib/domain/session/throttle';
import type { Store } from '@/lib/storage/store';

/**
 * Checks a secret, with a pause that doubles after repeated wrong ones. The attempt is counted
 * before the slow check, so that guesses made side by side count too.
 */
export async function checkSecret(
  store: Store,
  ownerId: string,
  secret: string,
  hash: string | null,
): Promise<boolean> {
  const key = `attempt:${ownerId}`;
  await store.write(async (tables) => {
    const at = Date.now();
    requireAttemptAllowed(await tables.addToThrottle(key, at, ATTEMPT_WINDOW), at);
  });
  const isRight = await verifyPassword(secret, hash);
  if (isRight) await store.write((tables) => tables.forgetThrottle(key));
  return isRight;
}
