import { recogniseHeader } from '@/lib/domain/import-labels';
import type { ImportField, ImportRow } from '@/lib/domain/import-row';
import { unescapeCell } from './csv';
import { isBlank } from './header';

export interface Sheet {
  headers: string[];
  rows: { line: number; cells: string[] }[];
}

/** The field that each column fills, or null to leave the column out. */
export type Mapping = (ImportField | null)[];

/** Leaves out empty rows and repeats of the header, and keeps each row's number. */
export function toSheet(all: string[][], headerIndex: number): Sheet {
  const [headers = [], ...below] = all
    .slice(headerIndex)
    .map((cells) => cells.map((cell) => unescapeCell(cell.trim())));
  const rows = below
    .map((cells, index) => ({ line: headerIndex + index + 2, cells }))
    .filter(
      ({ cells }) =>
        !isBlank(cells) && !headers.every((header, column) => header === (cells[column] ?? '')),
    );
  return { headers, rows };
}

export function guessMapping({ headers }: Sheet): Mapping {
  return headers.map((header) => recogniseHeader(header) ?? null);
}

/** A field that two columns claim. Pictures may have several. */
export function findClash(mapping: Mapping): ImportField | undefined {
  return (
    mapping.find(
      (field, column) => field && field !== 'images' && mapping.indexOf(field) < column,
    ) ?? undefined
  );
}

/** An unquoted 249,50 makes two cells, and the one that it pushes out of the row may be blank. */
function splitPrice(cells: string[], column: number): string {
  const price = `${cells[column]},${cells[column + 1]}`;
  return /^[\d\s]+,\d{1,3}$/.test(price) ? price : '';
}

export function toImportRows({ headers, rows }: Sheet, mapping: Mapping): ImportRow[] {
  // Some programs end every row but the header with a separator.
  const allAreLong = rows.every(({ cells }) => cells.length > headers.length);
  return rows.map(({ line, cells: typed }) => {
    const cells: ImportRow['cells'] = {};
    for (const [column, field] of mapping.entries()) {
      if (field) cells[field] = [cells[field], typed[column]].filter(Boolean).join('\n');
    }
    const extra = typed.slice(headers.length);
    const split =
      extra.length > 0 && !allAreLong ? splitPrice(typed, mapping.indexOf('price')) : '';
    return { line, cells, overflow: extra.find(Boolean) ?? split };
  });
}
