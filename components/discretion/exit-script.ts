import { IS_HOSTED } from '@/lib/build-settings';
import { leavingCookie } from '@/lib/protocol/http';
import { EXIT_URL } from '@/lib/settings';
import { STORAGE_KEYS } from '@/lib/storage-keys';

const json = JSON.stringify;

const LONGEST_GAP = 2000;
const FORGOTTEN = [STORAGE_KEYS.session, STORAGE_KEYS.admin, STORAGE_KEYS.recent];

/**
 * Quick exit, for the head script, so that it works as soon as there is anything to see. It blanks
 * the page, signs out, and puts a neutral site in this entry's place in the history. Once the other
 * scripts run, `finishQuickExits` takes over the leaving.
 */
export const EXIT_SCRIPT = `{
const exit = () => {
  document.documentElement.style.display = 'none';
  document.title = '';
  // Back can bring this very document out of the browser's cache, still blank.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  const isAlone = dispatchEvent(new Event('quick-exit', { cancelable: true }));
  try {
    for (const key of ${json(FORGOTTEN)}) localStorage.removeItem(key);
    for (const key of ${json(Object.values(STORAGE_KEYS))}) sessionStorage.removeItem(key);
  } catch {}
  if (!isAlone) return;
  ${IS_HOSTED ? `document.cookie = ${json(leavingCookie('sign-out'))};` : ''}
  stop();
  location.replace(${json(EXIT_URL)});
};
// Not on the window, where the guard against second taps must come first.
document.addEventListener('click', ({ target }) => target.closest?.('[data-quick-exit]') && exit(), true);

// Three presses of Shift with nothing in between, so that typing capitals never sets it off.
let presses = 0, lastAt = 0;
addEventListener('pointerdown', () => (presses = 0), true);
addEventListener('keydown', ({ key, repeat, timeStamp }) => {
  if (key !== 'Shift' || timeStamp - lastAt > ${LONGEST_GAP}) presses = 0;
  if (key === 'Shift' && !repeat) presses += 1;
  lastAt = timeStamp;
}, true);
addEventListener('keyup', () => presses === 3 && exit(), true);
}`;
