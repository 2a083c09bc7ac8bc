import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { findHeader, isBlank } from './header';
import { tidySheet } from './sheet-xml';

/** Small, since each slice can unpack to a thousand times its size before the next check. */
const SLICE = 16_384;

/** Counts the bytes that really come out, since the sizes that an archive states can be false. */
async function unpack(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let total = 0;
  let unfinished = 0;
  const archive = new Unzip((entry) => {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    parts.set(entry.name, chunks);
    if (!/\.(xml|rels)$/.test(entry.name)) return;
    unfinished += 1;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      chunks.push(new Uint8Array(chunk));
      if (isLast) unfinished -= 1;
    };
    entry.start();
  });
  archive.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += SLICE) {
    archive.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
    if (total > LIMITS.unpackedMegabytes * 2 ** 20) throw new Failure('sheet-bloated');
  }
  const names = [...parts.keys()];
  if (names.some((name) => name === 'content.xml' || /\.iwa$|workbook\.bin$/.test(name)))
    throw new Failure('sheet-format');
  if (unfinished > 0 || names.length === 0) throw new Failure('sheet-damaged');
  if (!parts.has('xl/workbook.xml')) {
    throw new Failure(
      names.some((name) => name.startsWith('xl/')) ? 'sheet-damaged' : 'sheet-foreign',
      { text: 'ZIP' },
    );
  }

  const files: Record<string, Uint8Array> = {};
  for (const [name, chunks] of parts)
    files[name] = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return files;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // Spreadsheets show 15 digits; past them, 19.99 is stored as 19.989999999999998.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
}

/** A header with nothing under it, such as an unused template, loses to any list. */
function listScore(rows: string[][]): number {
  const { index, score } = findHeader(rows);
  return rows.slice(index + 1).every(isBlank) ? Math.min(score, 1) : score;
}

/** The rows of the sheet that looks most like a list of listings. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][]> {
  try {
    const files = await unpack(bytes);
    for (const [name, xml] of Object.entries(files)) {
      if (/^xl\/worksheets\/[^/]+\.xml$/.test(name)) files[name] = tidySheet(xml);
    }
    // Handed over uncompressed, the reader starts no worker, which the script policy forbids.
    const sheets = await readXlsxFile(new Blob([new Uint8Array(zipSync(files, { level: 0 }))]));
    const tables = sheets.map(({ data }) => data.map((cells) => cells.map(cellText)));
    return tables.sort((a, b) => listScore(b) - listScore(a))[0] ?? [];
  } catch (error) {
    throw error instanceof Failure ? error : new Failure('sheet-damaged');
  }
}
