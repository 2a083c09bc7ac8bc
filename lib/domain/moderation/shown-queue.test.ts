import type { Band, QueueEntry } from './desk';
import { countMisplaced, keepPlaces, type ShownEntry } from './shown-queue';

const entry = (id: string, band: Band, day: number) =>
  ({ kind: 'report', id, band, since: `2026-01-0${day}T00:00:00.000Z` }) as QueueEntry;
const [a, b, c, grave] = [
  entry('a', 'minor', 1),
  entry('b', 'minor', 2),
  entry('c', 'minor', 3),
  entry('g', 'grave', 4),
];
const read = (shown: ShownEntry[]) =>
  shown.map(({ id, isSettled }) => (isSettled ? `(${id})` : id)).join('');

test('a settled case keeps its row, and a reopened one gets it back', () => {
  const shown = keepPlaces(keepPlaces([], [a, b], true), [b, c], false);
  expect(read(shown)).toBe('(a)bc');
  expect(read(keepPlaces(shown, [a, c], false))).toBe('a(b)c');
});

test('a graver case goes last and is counted, and the one that it pushes out is still open', () => {
  const shown = keepPlaces(keepPlaces([], [a, b], true), [grave, a], true);
  expect([read(shown), countMisplaced(shown)]).toEqual(['abg', 1]);
});
