import { verifyPassword } from '@/lib/crypto/passwords';
import { Failure } from '@/lib/domain/failure';
import { HOUR, MINUTE } from '@/lib/domain/time';
import { write } from '@/lib/storage/browser/transaction';

const FREE_ATTEMPTS = 5;
const FIRST_PAUSE = 5000;
const LONGEST_PAUSE = 15 * MINUTE;

/**
 * Checks a secret, with a pause that doubles after repeated wrong ones. The attempt is counted
 * before the slow check, so that guesses made side by side count too.
 */
export async function checkSecret(
  ownerId: string,
  secret: string,
  hash: string | null,
): Promise<boolean> {
  const key = `attempt:${ownerId}`;
  await write(
    async (tables) => {
      const at = Date.now();
      const times =
        (await tables.get('throttles', key))?.times.filter(
          (time) => time > at - HOUR && time <= at,
        ) ?? [];
      const pause = Math.min(FIRST_PAUSE * 2 ** (times.length - FREE_ATTEMPTS), LONGEST_PAUSE);
      const left = (times.at(-1) ?? 0) + pause - at;
      if (times.length >= FREE_ATTEMPTS && left > 0)
        throw new Failure('too-many-attempts', { count: Math.ceil(left / 1000) });
      await tables.put('throttles', { key, times: [...times, at] });
    },
    { isQuiet: true },
  );

  const isRight = await verifyPassword(secret, hash);
  if (isRight) await write((tables) => tables.delete('throttles', key), { isQuiet: true });
  return isRight;
}
