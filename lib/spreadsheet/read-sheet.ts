import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { readDelimited } from './delimited';
import { findHeader, HEADER_SEARCH_ROWS } from './header';
import type { Line } from './lines';
import type { ReadChoices, Sheet } from './sheet';
import { translateShop } from './shops/shops';

const OTHER_FILES = {
  PDF: /^\s*%PDF-/,
  RTF: /^\{\\rtf/,
  HTML: /^(ï»¿)?\s*<(!doctype|html|table)/i,
  JPEG: /^ÿØÿ/,
  PNG: /^.PNG/s,
};

/** Old .xls files, password-protected workbooks, and Excel's XML. */
const OTHER_SHEETS = /^(ÐÏ.à|(ï»¿)?<\?xml)/s;

/** Leaves out what stands above the header, and repeats of it. */
function tableOf(lines: Line[]): Pick<Sheet, 'headers' | 'rows'> {
  const { index } = findHeader(lines.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => cells));
  const headers = lines[index]?.cells;
  if (!headers) throw new Failure('sheet-empty');
  const rows = lines
    .slice(index + 1)
    .filter(({ cells }) => !headers.every((header, column) => header === (cells[column] ?? '')));
  if (rows.length === 0) throw new Failure('sheet-header-only');
  if (rows.length > LIMITS.sheetRows) throw new Failure('sheet-long');
  return { headers, rows };
}

/** Goes by a file's content, never by its name. Pasted cells come as a Blob too. */
export async function readSheet(file: Blob, choices: ReadChoices = {}): Promise<Sheet> {
  if (file.size > LIMITS.sheetMegabytes * 2 ** 20) throw new Failure('sheet-heavy');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 32));

  if (start.startsWith('PK\u0003\u0004')) {
    const { readWorkbook } = await import('./xlsx/workbook');
    const { lines, ...workbook } = readWorkbook(bytes, choices.sheetName);
    const { headers, rows } = tableOf(lines);
    // A workbook's cells cannot shift, so one past the header is a column without a name.
    const width = Math.max(headers.length, ...rows.map(({ cells }) => cells.length));
    const padded = Array.from({ length: width }, (_, column) => headers[column] ?? '');
    return translateShop({ ...workbook, headers: padded, rows, isCommaSeparated: false });
  }
  if (OTHER_SHEETS.test(start)) throw new Failure('sheet-format');
  const [kind] = Object.entries(OTHER_FILES).find(([, signature]) => signature.test(start)) ?? [];
  if (kind) throw new Failure('sheet-foreign', { text: kind });

  const { text, encoding } = (await import('./decode')).decodeText(bytes, choices.encoding);
  const { lines, separator } = readDelimited(text);
  return translateShop({ ...tableOf(lines), encoding, isCommaSeparated: separator === ',' });
}
