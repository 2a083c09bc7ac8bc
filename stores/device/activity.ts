import { Failure } from '@/lib/domain/failure';
import { hasTimedOut, touchSession } from '@/lib/market/session/session';
import { showFailure } from '../shell/notices';

const CHECK_EVERY = 5000;

/** Calls back whenever someone uses the page. Returns the way to stop. */
export function onActivity(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['pointerdown', 'keydown', 'wheel']) {
    addEventListener(type, listener, { signal: listening.signal, capture: true, passive: true });
  }
  return () => listening.abort();
}

/** Keeps a session alive while the user is active, and calls back once it has been idle too long. */
export function watchSession(token: string, onTimeout: (token: string) => void): () => void {
  let touchedAt = 0;
  // Storage trouble is reported by the screens; here it would only be said again and again.
  const ignore = (): void => undefined;

  const stopListening = onActivity(() => {
    if (Date.now() - touchedAt < CHECK_EVERY) return;
    touchedAt = Date.now();
    touchSession(token).catch(ignore);
  });
  const timer = setInterval(async () => {
    if (!(await hasTimedOut(token).catch(ignore))) return;
    showFailure(new Failure('timed-out'));
    onTimeout(token);
  }, CHECK_EVERY);

  return () => {
    stopListening();
    clearInterval(timer);
  };
}
