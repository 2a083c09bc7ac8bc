import { Failure } from '@/lib/domain/failure';
import { isStoredFile, toBytes } from '@/lib/domain/photos/picture';

const CHUNK = 0x8000;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  // In pieces, since a call takes only so many arguments.
  for (let start = 0; start < bytes.length; start += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** A row that JSON can hold: each file becomes `{ $blob: base64, type }`. */
export async function packRow(row: object): Promise<object> {
  const packed: Record<string, unknown> = { ...row };
  for (const [name, value] of Object.entries(packed)) {
    if (!isStoredFile(value)) continue;
    const { bytes, type } = await toBytes(value);
    packed[name] = { $blob: toBase64(bytes), type };
  }
  return packed;
}

export function unpackRow(row: object): object {
  const fields = Object.entries(row).map(
    ([name, value]: [string, { $blob?: string; type?: string } | null]) => [
      name,
      typeof value?.$blob === 'string'
        ? { bytes: fromBase64(value.$blob), type: String(value.type) }
        : value,
    ],
  );
  return Object.fromEntries(fields) as object;
}

const NEWLINE = 0x0a;
/** An editor may add a few. */
const MOST_BLANK_LINES = 1000;
const SLICE = 2 ** 22;
/** The longest part that a backup can have is the undo of the largest import, encrypted. */
const LONGEST_LINE = 160 * 2 ** 20;

/** Finds a line's end before it reads the line, so that a file with none costs no memory. */
export async function* readLines(file: Blob): AsyncGenerator<string> {
  let [start, blankLines] = [0, 0];
  for (let offset = 0; offset < file.size; offset += SLICE) {
    const bytes = new Uint8Array(await file.slice(offset, offset + SLICE).arrayBuffer());
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
      const line = (await file.slice(start, offset + at).text()).trim();
      if (line) yield line;
      else if (++blankLines > MOST_BLANK_LINES) throw new Failure('backup-damaged');
      start = offset + at + 1;
    }
    if (offset + bytes.length - start > LONGEST_LINE) throw new Failure('backup-damaged');
  }
  const last = (await file.slice(start).text()).trim();
  if (last) yield last;
}
