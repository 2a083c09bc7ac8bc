import { webCrypto } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { fromBase64, toBase64 } from './encoding';

const ROUNDS = 600_000;
const IV_BYTES = 12;

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

export function newSalt(): string {
  return toBase64(crypto.getRandomValues(new Uint8Array(16)));
}

export async function deriveKey(passphrase: string, salt: string): Promise<CryptoKey> {
  const { subtle } = webCrypto();
  const secret = await subtle.importKey('raw', utf8(passphrase.normalize('NFC')), 'PBKDF2', false, [
    'deriveKey',
  ]);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt: utf8(salt), iterations: ROUNDS };
  return subtle.deriveKey(method, secret, { name: 'AES-GCM', length: 256 }, false, [
    'encrypt',
    'decrypt',
  ]);
}

/** `place` is authenticated with the text, so that parts cannot be moved or mixed. */
export async function encrypt(key: CryptoKey, text: string, place: string): Promise<string> {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const sealed = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv, additionalData: utf8(place) },
    key,
    utf8(text),
  );
  // Twelve bytes are whole base64 groups, so the two can simply be joined.
  return toBase64(iv) + toBase64(new Uint8Array(sealed));
}

export async function decrypt(key: CryptoKey, sealed: string, place: string): Promise<string> {
  try {
    const bytes = fromBase64(sealed);
    const method = {
      name: 'AES-GCM',
      iv: bytes.subarray(0, IV_BYTES),
      additionalData: utf8(place),
    };
    return new TextDecoder().decode(
      await crypto.subtle.decrypt(method, key, bytes.subarray(IV_BYTES)),
    );
  } catch {
    throw new Failure('passphrase-wrong');
  }
}

export async function checksum(text: string): Promise<string> {
  return toBase64(new Uint8Array(await webCrypto().subtle.digest('SHA-256', utf8(text))));
}
