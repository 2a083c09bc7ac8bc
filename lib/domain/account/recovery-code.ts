/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Twenty characters in four groups. */
export function newRecoveryCode(): string {
  const characters = Array.from(
    crypto.getRandomValues(new Uint8Array(20)),
    (byte) => ALPHABET[byte % 32],
  );
  return characters.join('').replace(/.{5}(?!$)/g, '$&-');
}

/** Forgives case, spacing, and O, I or L for the digits they look like. */
export function normaliseRecoveryCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}
