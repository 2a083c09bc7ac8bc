import { device } from '@/lib/client/client';
import { EXIT_URL } from '@/lib/settings';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { wait } from '@/lib/timing';
import { browserStorage } from '../device/web-storage';
import { tokenIn, useSession } from '../session/tokens';
import { leaveSite } from '../shell/overlay-entry';

/** Leaving matters more than tidying, so the database gets only this long to end the sessions. */
const LONGEST_WAIT = 250;

function finish(exit: Event): void {
  const stored = [STORAGE_KEYS.session, STORAGE_KEYS.admin].map((key) =>
    tokenIn(browserStorage.read(key)),
  );
  const tokens = [useSession.getState().token, ...stored].filter((token) => token !== null);
  const tidied = Promise.race([device.signOut(tokens).catch(() => undefined), wait(LONGEST_WAIT)]);
  leaveSite(() => void tidied.then(() => location.replace(EXIT_URL)));
  exit.preventDefault();
}

/** Adds what `EXIT_SCRIPT` cannot do: ends the stored sessions, and leaves no dialog's entry in the history. */
export function finishQuickExits(): () => void {
  addEventListener('quick-exit', finish);
  return () => removeEventListener('quick-exit', finish);
}
