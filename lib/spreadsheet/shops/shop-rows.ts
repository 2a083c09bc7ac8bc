import { convert } from 'html-to-text';
import { simplify } from '@/lib/domain/importing/import-labels';
import type { Cells } from '@/lib/domain/importing/import-row';
import { priceCell, type Line } from '../lines';

/** A row of a shop's export. It gives the first of the named columns that it has filled. */
export interface ShopLine {
  line: number;
  cell: (...names: string[]) => string;
  /** The same for a price, which is no longer in doubt if it was a workbook's number. */
  price: (...names: string[]) => string;
}

/** A listing in our own terms, with the line that it came from. */
export interface ShopRow {
  line: number;
  cells: Cells;
  pictures: string[];
}

export interface ShopFormat {
  /** Its header has one name from each of these lists. */
  marks: string[][];
  read: (lines: ShopLine[]) => Iterable<ShopRow>;
}

export function columnFinder(headers: string[]): (name: string) => number {
  const columns = new Map<string, number>();
  const simple = headers.map(simplify);
  return (name) => {
    if (!columns.has(name)) columns.set(name, simple.indexOf(simplify(name)));
    return columns.get(name) ?? -1;
  };
}

export function toShopLines(headers: string[], rows: Line[]): ShopLine[] {
  const columnOf = columnFinder(headers);
  return rows.map((row) => {
    const filled = (names: string[]): number =>
      names.map(columnOf).find((column) => row.cells[column]) ?? -1;
    return {
      line: row.line,
      cell: (...names) => row.cells[filled(names)] ?? '',
      price: (...names) => priceCell(row, filled(names)),
    };
  });
}

const AS_WRITTEN = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
  selector,
  options: { uppercase: false, leadingLineBreaks: 2 },
}));

export function plainText(html: string): string {
  if (!/[<&]/.test(html)) return html;
  const text = convert(html, {
    wordwrap: false,
    // Text without paragraph tags has only its line breaks to show its shape.
    preserveNewlines: !/<(p|br|div)\b/i.test(html),
    limits: { maxDepth: 100 },
    selectors: [
      ...AS_WRITTEN,
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'ul', options: { itemPrefix: '• ' } },
      { selector: 'tr', format: 'block' },
      ...['td', 'th'].map((selector) => ({
        selector,
        format: 'inlineSurround',
        options: { suffix: ' ' },
      })),
      ...['img', 'hr', 'style', 'script'].map((selector) => ({ selector, format: 'skip' })),
    ],
  });
  return text.replace(/\n\s*\n/g, '\n\n').trim();
}

const SPEAKS_FOR_ITSELF = /size|storlek|colou?r|färg|^title$|^$/i;

/** A product's options as our two. Any besides the colour, such as a scent, stands with the size. */
export function variantCells(options: [name: string, value: string][]): Cells {
  const given = options.filter(([, value]) => value && value !== 'Default Title');
  const colours = given.filter(([name]) => /colou?r|färg/i.test(name));
  const join = (some: typeof given): string =>
    some
      .map(([name, value]) => (SPEAKS_FOR_ITSELF.test(name) ? value : `${name}: ${value}`))
      .join(' / ');
  return { colour: join(colours), size: join(given.filter((option) => !colours.includes(option))) };
}

/** A shop that takes back orders counts below zero. */
export function stockCell(text: string): string {
  return /^-\d+$/.test(text) ? '0' : text;
}
