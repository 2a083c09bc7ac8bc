import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import type { OnProgress } from '@/lib/domain/progress';
import { now } from '@/lib/domain/time';
import { VERSION } from '@/lib/storage/upgrades';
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

export async function writeBackupFile(
  parts: Part[],
  passphrase: string,
  onProgress: OnProgress,
): Promise<Blob> {
  const salt = passphrase ? newSalt() : null;
  const key = salt && (await deriveKey(passphrase, salt));
  const header = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    createdAt: now(),
    parts: parts.length,
    salt,
  });
  const lines = [new Blob([header, '\n'])];

  for (const [index, { table, rows }] of parts.entries()) {
    const place = header + index;
    const text = JSON.stringify({ table, rows: await Promise.all(rows.map(packRow)) });
    const data = key ? await encrypt(key, text, place) : text;
    lines.push(new Blob([await checksum(place + data), ' ', data, '\n']));
    onProgress((index + 1) / parts.length);
  }
  return new Blob(lines, { type: 'application/octet-stream' });
}

export async function readBackupFile(
  file: Blob,
  passphrase: string,
  onProgress: OnProgress,
): Promise<{ version: number; parts: Part[] }> {
  if (!(await file.slice(0, 100).text()).includes(`"${FORMAT}"`))
    throw new Failure('backup-foreign');
  const lines = readLines(file);
  const header = String((await lines.next()).value);
  if (parseLine(v.object({ version: v.number() }), header).version > VERSION)
    throw new Failure('backup-newer');
  const { version, parts: count, salt } = parseLine(headerSchema, header);
  if (salt && !passphrase) throw new Failure('passphrase-needed');
  const key = salt && (await deriveKey(passphrase, salt));

  const parts: Part[] = [];
  for await (const line of lines) {
    const place = header + parts.length;
    const data = line.slice(line.indexOf(' ') + 1);
    // Checked before decrypting, which is what tells damage from a wrong passphrase.
    if (!line.startsWith(`${await checksum(place + data)} `)) throw new Failure('backup-damaged');
    const { table, rows } = parseLine(partSchema, key ? await decrypt(key, data, place) : data);
    parts.push({ table, rows: rows.map(unpackRow) });
    onProgress(parts.length / count);
  }
  if (count === 0 || parts.length !== count) throw new Failure('backup-damaged');
  return { version, parts };
}
