import { checkAge } from './age';

test.each([
  ['2008-06-15', new Date(2026, 5, 15), null],
  ['2008-06-16', new Date(2026, 5, 15, 23, 59), 'too-young'],
  ['2008-02-29', new Date(2026, 1, 28), 'too-young'],
  ['2008-02-29', new Date(2026, 2, 1), null],
  ['2026-06-16', new Date(2026, 5, 15), 'future'],
  ['0015-01-01', new Date(2026, 5, 15), 'implausible'],
  ['', new Date(2026, 5, 15), 'missing'],
])('born %s, on %s: %s', (born, today, expected) => expect(checkAge(born, today)).toBe(expected));
