import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import type { OnProgress } from '@/lib/domain/progress';
import { now } from '@/lib/domain/time';
import { VERSION } from '@/lib/storage/version';
import { checksum, decrypt, deriveKey, encrypt, newSalt } from './cipher';
import { packRow, readLines, unpackRow } from './encoding';

// A header line, then one line for each part: its checksum, a space and its data. See docs/data.md.

const FORMAT = 'sammet-backup';

export interface Part {
  table: string;
  rows: object[];
}

const headerSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  parts: v.number(),
  salt: v.nullable(v.string()),
});
const partSchema = v.object({ table: v.string(), rows: v.array(v.looseObject({})) });

function parseLine<Output>(schema: v.GenericSchema<unknown, Output>, line: string): Output {
  try {
    return v.parse(schema, JSON.parse(line));
  } catch {
    throw new Failure('backup-damaged');
  }
}

/** The file line by line, so that it need never be held whole. */
export async function* writeBackupFile(
  parts: Iterable<Part> | AsyncIterable<Part>,
  count: number,
  passphrase: string,
): AsyncGenerator<string> {
  const salt = passphrase ? newSalt() : null;
  const key = salt && (await deriveKey(passphrase, salt));
  const header = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    createdAt: now(),
    parts: count,
    salt,
  });
  yield `${header}\n`;

  let index = 0;
  for await (const { table, rows } of parts) {
    const place = header + index++;
    const text = JSON.stringify({ table, rows: await Promise.all(rows.map(packRow)) });
    const data = key ? await encrypt(key, text, place) : text;
    yield `${await checksum(place + data)} ${data}\n`;
  }
}

/** The file part by part. It has only been found whole once the last has been read. */
export async function* readBackupFile(
  file: Blob,
  passphrase: string,
  onProgress?: OnProgress,
): AsyncGenerator<Part & { version: number }> {
  if (!(await file.slice(0, 100).text()).includes(`"${FORMAT}"`))
    throw new Failure('backup-foreign');
  const lines = readLines(file);
  const header = String((await lines.next()).value);
  if (parseLine(v.object({ version: v.number() }), header).version > VERSION)
    throw new Failure('backup-newer');
  const { version, parts: count, salt } = parseLine(headerSchema, header);
  if (salt && !passphrase) throw new Failure('passphrase-needed');
  const key = salt && (await deriveKey(passphrase, salt));

  let index = 0;
  for await (const line of lines) {
    const place = header + index++;
    const data = line.slice(line.indexOf(' ') + 1);
    // Checked before decrypting, which is what tells damage from a wrong passphrase.
    if (!line.startsWith(`${await checksum(place + data)} `)) throw new Failure('backup-damaged');
    const { table, rows } = parseLine(partSchema, key ? await decrypt(key, data, place) : data);
    yield { version, table, rows: rows.map(unpackRow) };
    onProgress?.(index / count);
  }
  if (count === 0 || index !== count) throw new Failure('backup-damaged');
}
