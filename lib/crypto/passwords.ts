import { randomHex, toHex, webCrypto } from './web-crypto';

const ROUNDS = 600_000;

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

async function derive(password: string, salt: string, iterations: number): Promise<string> {
  const { subtle } = webCrypto();
  // Keyboards differ in whether å is one code point or two.
  const bytes = new TextEncoder().encode(password.normalize('NFC'));
  const key = await subtle.importKey('raw', bytes, 'PBKDF2', false, ['deriveBits']);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt: fromHex(salt), iterations };
  return toHex(new Uint8Array(await subtle.deriveBits(method, key, 256)));
}

/** `pbkdf2-sha256:rounds:salt:hash`. Colons, because `.env` files expand a dollar sign. */
export async function hashPassword(password: string, rounds = ROUNDS): Promise<string> {
  const salt = randomHex(16);
  return ['pbkdf2-sha256', rounds, salt, await derive(password, salt, rounds)].join(':');
}

/** Takes as long without a stored hash, so the wait does not tell whether an account exists. */
export async function verifyPassword(password: string, stored: string | null): Promise<boolean> {
  const [, rounds = ROUNDS, salt = '00', hash] = stored?.split(':') ?? [];
  return (await derive(password, salt, Number(rounds))) === hash;
}
