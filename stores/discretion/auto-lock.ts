import { DURATIONS } from '@/lib/timing';
import { onActivity } from '../device/activity';
import { useLock } from './preferences';

/** Returns the way to stop. */
export function lockWhenLeftOrIdle(): () => void {
  const lock = (): void => useLock.setState(true);
  const lockIfHidden = (): void => void (document.hidden && lock());
  let timer = setTimeout(lock, DURATIONS.idleBeforeLock);
  const stopListening = onActivity(() => {
    clearTimeout(timer);
    timer = setTimeout(lock, DURATIONS.idleBeforeLock);
  });
  document.addEventListener('visibilitychange', lockIfHidden);
  lockIfHidden();
  return () => {
    clearTimeout(timer);
    stopListening();
    document.removeEventListener('visibilitychange', lockIfHidden);
  };
}
