import { device } from '@/lib/client/client';
import { hashPassword, verifyPassword } from '@/lib/crypto/passwords';
import { newPinSchema } from '@/lib/domain/discretion/pin';
import { Failure } from '@/lib/domain/failure';
import { ATTEMPT_WINDOW, requireAttemptAllowed, withinWindow } from '@/lib/domain/session/throttle';
import { tidyLine } from '@/lib/domain/text';
import { parseInput } from '@/lib/domain/validation';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { restart } from '../device/restart';
import { browserStorage } from '../device/web-storage';
import { setPreferences, storePreferences, useLock, usePreferences } from './preferences';

// The PIN belongs to this browser, so the market never hears of it.

export async function setPin(form: { pin: string; confirmPin: string }): Promise<void> {
  const { pin } = parseInput(newPinSchema, form);
  setPreferences({ pinHash: await hashPassword(pin) });
}

/** Counted before the slow check, so that guesses made side by side count too. */
function countAttempt(): void {
  const at = Date.now();
  const stored = browserStorage.readList(STORAGE_KEYS.pinAttempts).map((time) => Date.parse(time));
  const earlier = withinWindow(stored, at, ATTEMPT_WINDOW);
  requireAttemptAllowed(earlier, at);
  browserStorage.write(
    STORAGE_KEYS.pinAttempts,
    [...earlier, at].map((time) => new Date(time)),
  );
}

export async function unlock({ pin }: { pin: string }): Promise<void> {
  countAttempt();
  if (!(await verifyPassword(tidyLine(pin), usePreferences.getState().pinHash)))
    throw new Failure('wrong-pin');
  browserStorage.remove(STORAGE_KEYS.pinAttempts);
  useLock.setState(false);
}

export async function removePin(form: { pin: string }): Promise<void> {
  await unlock(form);
  setPreferences({ pinHash: '' });
}

/** The way past a forgotten PIN. It shows nothing of what the screen was covering. */
export async function abandonPin(): Promise<void> {
  await device.signOutEveryone();
  browserStorage.remove(STORAGE_KEYS.recent);
  storePreferences({ pinHash: '' });
  restart();
}
