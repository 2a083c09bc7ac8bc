import { Failure } from '@/lib/domain/failure';

/** Browsers withhold most of `crypto` on plain http outside localhost. */
export function webCrypto(): Crypto {
  if (!crypto.subtle) throw new Failure('insecure-context');
  return crypto;
}

export function newId(): string {
  return webCrypto().randomUUID();
}
