import { formatRelative } from './relative-time';

const WORDS = { yesterday: 'Yesterday', daysAgo: (days: number) => `${days} days ago` };

// With no zone named, these are local times wherever the tests run.
const local = (time: string) => new Date(time).toISOString();

test.each([
  ['2026-03-20T00:00', '2026-03-20T23:59', '00:00'],
  ['2026-03-20T14:05', '2026-03-20T14:00', '14:05'],
  ['2026-03-19T23:59', '2026-03-20T00:01', 'Yesterday'],
  ['2026-03-19T00:00', '2026-03-20T23:59', 'Yesterday'],
  ['2025-12-31T23:00', '2026-01-01T01:00', 'Yesterday'],
  ['2026-03-18T23:59', '2026-03-20T00:01', '2 days ago'],
  ['2026-03-14T00:00', '2026-03-20T23:59', '6 days ago'],
  ['2026-12-13T23:59', '2026-12-20T00:01', '13 dec.'],
  ['2026-03-29T00:30', '2026-03-30T00:10', 'Yesterday'],
  ['2026-10-25T00:10', '2026-10-25T23:50', '00:10'],
])('%s, seen at %s, reads %s', (instant, today, text) => {
  expect(formatRelative(local(instant), local(today), WORDS)).toBe(text);
});
