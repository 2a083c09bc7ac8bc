import { device } from '@/lib/client/client';
import { EXIT_URL } from '@/lib/settings';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { wait } from '@/lib/timing';
import { browserStorage, tabStorage } from '../device/web-storage';
import { tokenIn, useSession } from '../session/tokens';
import { leaveSite } from '../shell/overlay-entry';

/** Leaving matters more than tidying, so the database gets only this long to end the sessions. */
const LONGEST_WAIT = 250;
const LONGEST_GAP = 2000;

/** Blanks the page, signs out, and puts a neutral site in this entry's place in the history. */
export function quickExit(): void {
  document.documentElement.style.display = 'none';
  document.title = '';
  // Back can bring this very document out of the browser's cache, still blank.
  addEventListener('pageshow', () => location.reload());

  const stored = [STORAGE_KEYS.session, STORAGE_KEYS.admin].map((key) =>
    tokenIn(browserStorage.read(key)),
  );
  const tokens = [useSession.getState().token, ...stored].filter((token) => token !== null);
  for (const key of [STORAGE_KEYS.session, STORAGE_KEYS.admin, STORAGE_KEYS.recent])
    browserStorage.remove(key);
  tabStorage.clear();
  const tidied = Promise.race([device.signOut(tokens).catch(() => undefined), wait(LONGEST_WAIT)]);
  leaveSite(() => void tidied.then(() => location.replace(EXIT_URL)));
}

/** Three presses of Shift with nothing in between, so that typing capitals never sets it off. */
export function watchForTripleShift(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let presses = 0;
  let lastAt = 0;

  addEventListener('pointerdown', () => (presses = 0), options);
  addEventListener(
    'keydown',
    ({ key, repeat, timeStamp }) => {
      if (key !== 'Shift' || timeStamp - lastAt > LONGEST_GAP) presses = 0;
      if (key === 'Shift' && !repeat) presses += 1;
      lastAt = timeStamp;
    },
    options,
  );
  addEventListener('keyup', () => presses === 3 && quickExit(), options);
  return () => listening.abort();
}
