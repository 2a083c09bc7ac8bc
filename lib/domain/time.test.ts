import { stockholmDay } from './time';

test.each([
  ['2027-01-31T22:59:59Z', '2027-01-31'],
  ['2027-01-31T23:00:00Z', '2027-02-01'],
  ['2027-03-28T21:59:59Z', '2027-03-28'],
  ['2027-03-28T22:00:00Z', '2027-03-29'],
])('the business day turns at midnight in Stockholm: %s is %s', (instant, day) => {
  expect(stockholmDay(instant)).toBe(day);
});
