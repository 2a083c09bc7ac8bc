import { visibleText } from '@/lib/domain/text';

/** An apostrophe keeps a spreadsheet from running the cell. Any that are there already get one more. */
function escapeCell(text: string): string {
  // Version 1 stored control characters, with which the file would not pass for text.
  const safe = visibleText(text).replace(/^'*[=+\-@\t\r]/, "'$&");
  return /[";,\n\r\t]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function unescapeCell(text: string): string {
  return text.replace(/^'(?='*[=+\-@\t\r])/, '');
}

/** As Swedish Excel opens it with a double click: a byte order mark, semicolons and CRLF. */
export function toCsv(rows: string[][]): Blob {
  const lines = rows.map((cells) => `${cells.map(escapeCell).join(';')}\r\n`);
  return new Blob(['\ufeff', ...lines], { type: 'text/csv;charset=utf-8' });
}
