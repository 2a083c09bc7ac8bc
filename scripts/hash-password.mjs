import { pbkdf2Sync, randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';

// The format is that of lib/crypto/passwords.ts; a test holds the two together.
const ROUNDS = 600_000;
const SHORTEST = 8;

process.stderr.write('Password: ');
// With no output stream, a terminal does not show what is typed.
const input = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
const { value: password = '' } = await input[Symbol.asyncIterator]().next();
input.close();
process.stderr.write('\n');

if (password.length < SHORTEST) {
  console.error(`The password must have at least ${SHORTEST} characters.`);
  process.exit(1);
}
const salt = randomBytes(16);
const hash = pbkdf2Sync(password.normalize('NFC'), salt, ROUNDS, 32, 'sha256');
console.log(['pbkdf2-sha256', ROUNDS, salt.toString('hex'), hash.toString('hex')].join(':'));
