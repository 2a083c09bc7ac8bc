import { Failure } from '@/lib/domain/failure';
import { digitsOfCode } from '@/lib/domain/mail/code';
import { ATTEMPT_WINDOW, requireAttemptAllowed } from '@/lib/domain/session/throttle';
import type { Setup } from '../operation';
import { readSecurity } from './policy';

/**
 * The second step of a staff sign-in, where two-factor is on. A code works once. Wrong ones are
 * counted by person, since whoever types them has the password already.
 */
export async function checkOneTimeCode(
  { store, oneTimeCodes }: Setup,
  staffId: string,
  code: string,
): Promise<void> {
  if (!oneTimeCodes) return;
  const isRight = await store.write(async (tables) => {
    const staff = await tables.get('staff', staffId);
    // The built-in login is a demo's, and shared.
    if (!staff || !(await readSecurity(tables)).twoFactorAuth) return true;
    const { secret, lastStep } = staff.authenticator ?? {};
    if (!secret || !code.trim()) throw new Failure(lastStep ? 'code-required' : 'enrolment-needed');

    const [key, at] = [`attempt:code:${staffId}`, Date.now()];
    requireAttemptAllowed(await tables.addToThrottle(key, at, ATTEMPT_WINDOW), at);
    const step = oneTimeCodes.stepOf(secret, digitsOfCode(code));
    if (step === null || step <= (lastStep ?? 0)) return false;
    await tables.put('staff', { ...staff, authenticator: { secret, lastStep: step } });
    await tables.forgetThrottle(key);
    return true;
  });
  if (!isRight) throw new Failure('one-time-code-wrong');
}
