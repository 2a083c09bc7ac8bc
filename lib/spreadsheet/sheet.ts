import { recogniseHeader } from '@/lib/domain/importing/import-labels';
import type { ImportField, ImportRow } from '@/lib/domain/importing/import-row';
import { LIMITS } from '@/lib/domain/limits';
import { parsePrice } from '@/lib/domain/selling/price-text';
import type { Encoding } from './encodings';
import { priceCell, type Line } from './lines';

/** A text file has an encoding, and a workbook sheets. What is not chosen is guessed. */
export interface ReadChoices {
  encoding?: Encoding;
  sheetName?: string;
}

export type ShopName = 'shopify' | 'woocommerce' | 'etsy';

export interface Sheet extends ReadChoices {
  /** Set for another shop's export, whose columns have been turned into ours. */
  shop?: { name: ShopName; hasMorePictures: boolean };
  sheetNames?: string[];
  headers: string[];
  rows: Line[];
  /** Only then can a decimal comma have split a cell. */
  isCommaSeparated: boolean;
}

/** The field that each column fills, or null to leave the column out. */
export type Mapping = (ImportField | null)[];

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

/**
 * What shows that a row has too many cells, or nothing. A blank extra cell is harmless, unless an
 * unquoted 249,50 may have pushed it out: `249,50,` can equally be a price, a quantity and a comma.
 */
export function findOverflow(sheet: Sheet, mapping: Mapping, cells: string[]): string {
  const extra = cells.slice(sheet.headers.length);
  const column = mapping.indexOf('price');
  const joined = `${cells[column]},${cells[column + 1]}`;
  const mayBeSplit =
    sheet.isCommaSeparated &&
    extra.length > 0 &&
    cells[column] &&
    parsePrice(joined) !== 'unreadable';
  return extra.find(Boolean) ?? (mayBeSplit ? joined : '');
}

/** A cell too long to send is cut, at a length that still makes its row faulty. */
export function toImportRows(sheet: Sheet, mapping: Mapping): ImportRow[] {
  return sheet.rows.map((row) => {
    const { line, cells: typed } = row;
    const cells: ImportRow['cells'] = {};
    for (const [column, field] of mapping.entries()) {
      if (field)
        cells[field] = [cells[field], field === 'price' ? priceCell(row, column) : typed[column]]
          .filter(Boolean)
          .join('\n')
          .slice(0, LIMITS.anyText);
    }
    return { line, cells, overflow: findOverflow(sheet, mapping, typed).slice(0, LIMITS.anyText) };
  });
}
