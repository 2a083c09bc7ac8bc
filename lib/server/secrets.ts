import { createHash } from 'node:crypto';

/** For what is random or short-lived, and so needs no slow hash. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
