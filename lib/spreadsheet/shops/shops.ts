import { Failure } from '@/lib/domain/failure';
import { headerOf, IMPORT_FIELDS } from '@/lib/domain/importing/import-row';
import { LIMITS } from '@/lib/domain/limits';
import type { Line } from '../lines';
import type { Sheet, ShopName } from '../sheet';
import { etsy } from './etsy';
import { columnFinder, toShopLines, type ShopFormat, type ShopRow } from './shop-rows';
import { shopify } from './shopify';
import { woocommerce } from './woocommerce';

const FORMATS: Record<ShopName, ShopFormat> = { shopify, woocommerce, etsy };

/** As much as the largest text file holds, since shared cells are repeated for each variant. */
const MOST_CHARACTERS = 2 * LIMITS.sheetMegabytes * 2 ** 20;

function shopOf(headers: string[]): ShopName | undefined {
  const columnOf = columnFinder(headers);
  return (Object.keys(FORMATS) as ShopName[]).find((shop) =>
    FORMATS[shop].marks.every((names) => names.some((name) => columnOf(name) >= 0)),
  );
}

/** Another shop's export in our own columns, or any other sheet as it is. */
export function translateShop(sheet: Sheet): Sheet {
  const name = shopOf(sheet.headers);
  if (!name) return sheet;
  const overflows = new Map(
    sheet.rows.map(({ line, cells }) => [line, cells.slice(sheet.headers.length).filter(Boolean)]),
  );
  const rows: Omit<ShopRow, 'pictures'>[] = [];
  let [characters, hasMorePictures] = [0, false];
  let [given, all]: [string[], string[]] = [[], []];
  for (const { line, cells, pictures } of FORMATS[name].read(
    toShopLines(sheet.headers, sheet.rows),
  )) {
    // A product's variants come in a row, with one list of pictures.
    if (pictures !== given) [given, all] = [pictures, [...new Set(pictures)].filter(Boolean)];
    const row = { line, cells: { ...cells, images: all.slice(0, LIMITS.photos).join('\n') } };
    // It could not be listed as it is, but is there to be restocked.
    if (cells.stock === '0' && !cells.group) row.cells.published = 'no';
    hasMorePictures ||= all.length > LIMITS.photos;
    characters += Object.values(row.cells).join('').length;
    if (rows.push(row) > LIMITS.sheetRows) throw new Failure('sheet-long');
    if (characters > MOST_CHARACTERS) throw new Failure('sheet-dense');
  }

  // A column that is blank all the way would clear that field in the listings that it updates.
  const fields = IMPORT_FIELDS.filter((field) => rows.some(({ cells }) => cells[field]));
  const toLine = ({ line, cells }: (typeof rows)[number]): Line => ({
    line,
    cells: [...fields.map((field) => cells[field] ?? ''), ...(overflows.get(line) ?? [])],
  });
  return {
    ...sheet,
    ...{ headers: fields.map(headerOf), rows: rows.map(toLine), isCommaSeparated: false },
    shop: { name, hasMorePictures },
  };
}
