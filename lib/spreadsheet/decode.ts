import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { oneOf } from '@/lib/domain/one-of';
import { ENCODINGS, type Encoding } from './encodings';

function detect(bytes: Uint8Array): Encoding {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...ENCODINGS, 'utf-8-sig'],
    maxBytes: LIMITS.sheetMegabytes * 2 ** 20,
  });
  if (!encoding) throw new Failure('sheet-foreign');
  return oneOf(ENCODINGS, encoding.toLowerCase()) ?? 'utf-8';
}

/** A file with few Swedish letters can be misjudged, so the seller may name the encoding. */
export function decodeText(
  bytes: Uint8Array,
  encoding = detect(bytes),
): { text: string; encoding: Encoding } {
  return { text: iconv.decode(bytes, encoding), encoding };
}
