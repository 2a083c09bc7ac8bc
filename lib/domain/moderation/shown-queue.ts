import { BAND_ORDER, caseKey, type QueueEntry } from './desk';

export interface ShownEntry extends QueueEntry {
  isSettled: boolean;
}

/** Negative when `a` is worked first. */
function compareEntries(a: QueueEntry, b: QueueEntry): number {
  const byBand = BAND_ORDER.indexOf(a.band) - BAND_ORDER.indexOf(b.band);
  return byBand || Date.parse(a.since) - Date.parse(b.since);
}

/**
 * The list on a moderator's screen after a new answer. No row moves: a settled one stays in its
 * place, and a new one goes last. `hasMore` is set when the answer is only the head of the queue.
 */
export function keepPlaces(
  shown: ShownEntry[],
  open: QueueEntry[],
  hasMore: boolean,
): ShownEntry[] {
  const fresh = new Map(open.map((entry) => [caseKey(entry), entry]));
  const last = open.at(-1);
  const kept = shown.map((entry) => {
    const current = fresh.get(caseKey(entry));
    fresh.delete(caseKey(entry));
    if (current) return { ...current, isSettled: false };
    const isPushedOut = hasMore && last !== undefined && compareEntries(entry, last) > 0;
    return isPushedOut ? entry : { ...entry, isSettled: true };
  });
  return [...kept, ...[...fresh.values()].map((entry) => ({ ...entry, isSettled: false }))];
}

/** The open cases that stand below a lighter one, because they came later. */
export function countMisplaced(shown: ShownEntry[]): number {
  let lightest = 0;
  return shown.filter(({ band, isSettled }) => {
    if (isSettled) return false;
    lightest = Math.max(lightest, BAND_ORDER.indexOf(band));
    return BAND_ORDER.indexOf(band) < lightest;
  }).length;
}
