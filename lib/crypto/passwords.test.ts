import { hashPassword, verifyPassword } from './passwords';

jest.unmock('./passwords');

test('a password is hashed slowly, and matches however its letters were composed', async () => {
  const hash = await hashPassword('lösenord');
  expect(hash).toMatch(/^pbkdf2-sha256:600000:[\da-f]{32}:[\da-f]{64}$/);
  expect(await verifyPassword('lösenord'.normalize('NFD'), hash)).toBe(true);
  expect(await verifyPassword('losenord', hash)).toBe(false);
});
