import { connection, send } from '@/lib/client/client';
import { Failure } from '@/lib/domain/failure';
import type { SessionRole } from '@/lib/domain/session/session';
import { onActivity } from '../device/activity';
import { showFailure } from '../shell/notices';

const CHECK_EVERY = connection.sessionCheckEvery;

/** Keeps a session alive while the user is active, and calls back once it has been idle too long. */
export function watchSession(role: SessionRole, token: string, onTimeout: () => void): () => void {
  const area = role === 'staff' ? 'admin' : 'session';
  let touchedAt = 0;
  // Storage trouble is reported by the screens; here it would only be said again and again.
  const ignore = (): undefined => undefined;

  const stopListening = onActivity(() => {
    if (Date.now() - touchedAt < CHECK_EVERY) return;
    touchedAt = Date.now();
    send(token, `${area}.keepAlive`, {}).catch(ignore);
  });
  const timer = setInterval(async () => {
    const reply = await send(token, `${area}.getSession`, {}).catch(ignore);
    if (!reply?.answer.hasTimedOut) return;
    showFailure(new Failure('timed-out'));
    onTimeout();
  }, CHECK_EVERY);

  return () => {
    stopListening();
    clearInterval(timer);
  };
}
