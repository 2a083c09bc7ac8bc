import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { decodeText } from './decode';
import { readDelimited } from './delimited';
import { findHeader, isBlank } from './header';
import { toSheet, type Sheet } from './sheet';

const OTHER_FILES = {
  PDF: /^\s*%PDF-/,
  RTF: /^\{\\rtf/,
  HTML: /^(ï»¿)?\s*<(!doctype|html|table)/i,
  JPEG: /^ÿØÿ/,
  PNG: /^.PNG/s,
};

/** Old .xls files, password-protected workbooks, and Excel's XML. */
const OTHER_SHEETS = /^(ÐÏ.à|(ï»¿)?<\?xml)/s;

function fromRows(rows: string[][], isCommaSeparated = false): Sheet {
  if (rows.every(isBlank)) throw new Failure('sheet-empty');
  const sheet = toSheet(rows, findHeader(rows).index);
  if (sheet.rows.length === 0) throw new Failure('sheet-header-only');
  if (sheet.rows.length > LIMITS.sheetRows) throw new Failure('sheet-long');
  return { ...sheet, isCommaSeparated };
}

/** Goes by a file's content, never by its name. Pasted cells come as a Blob too. */
export async function readSheet(file: Blob): Promise<Sheet> {
  if (file.size > LIMITS.sheetMegabytes * 2 ** 20) throw new Failure('sheet-heavy');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 32));

  if (start.startsWith('PK\u0003\u0004'))
    return fromRows(await (await import('./workbook')).readWorkbook(bytes));
  if (OTHER_SHEETS.test(start)) throw new Failure('sheet-format');
  const [kind] = Object.entries(OTHER_FILES).find(([, signature]) => signature.test(start)) ?? [];
  const text = kind ? '' : decodeText(bytes);
  if (kind || text.includes('\0')) throw new Failure('sheet-foreign', { text: kind });
  const { rows, separator } = readDelimited(text);
  return fromRows(rows, separator === ',');
}
