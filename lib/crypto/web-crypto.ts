import { Failure } from '@/lib/domain/failure';

/** Browsers withhold most of `crypto` on plain http outside localhost. */
export function webCrypto(): Crypto {
  if (!crypto.subtle) throw new Failure('insecure-context');
  return crypto;
}

export function newId(): string {
  return webCrypto().randomUUID();
}

/** Gives that many ids, one at a time. Rows of one age are shown by falling id, so these keep their order. */
export function newIdsInOrder(count: number): () => string {
  const ids = Array.from({ length: count }, newId).sort();
  return () => ids.pop() ?? newId();
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Unlike `newId`, this works on plain http too. */
export function randomHex(byteCount: number): string {
  return toHex(crypto.getRandomValues(new Uint8Array(byteCount)));
}

/** SHA-256, in hexadecimal. */
export async function digestOf(file: Blob): Promise<string> {
  return toHex(
    new Uint8Array(await webCrypto().subtle.digest('SHA-256', await file.arrayBuffer())),
  );
}
