import { passwordStrength } from './password-strength';

test.each([
  ['abc', 'veryWeak', 20],
  ['abcdefgh', 'weak', 40],
  ['åäöåäöåäö', 'weak', 40],
  ['abcdefgH', 'fair', 60],
  ['abcdefH1', 'good', 80],
  ['abcdeH1!', 'strong', 100],
  ['abcdefghiH1!', 'veryStrong', 100],
])('%s is %s', (password, level, percent) =>
  expect(passwordStrength(password)).toEqual({ level, percent }),
);
