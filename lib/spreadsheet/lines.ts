import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { visibleText } from '@/lib/domain/text';
import { unescapeCell } from './csv';

/** A row that is not empty, with its number in the spreadsheet. */
export interface Line {
  line: number;
  cells: string[];
  /** The columns in which a workbook has a number, whose point is always a decimal one. */
  numbers?: number[];
}

/** A number is rounded to the öre, as it is shown. Text is left for the price's own rules. */
export function priceCell({ cells, numbers }: Line, column: number): string {
  const text = cells[column] ?? '';
  const isFine = numbers?.includes(column) && /^\d+\.\d{3,}$/.test(text);
  return isFine ? (Math.round(Number(`${text}e2`)) / 100).toFixed(2) : text;
}

/** With room for a title, and for a header that is repeated on each printed page. */
const MOST_LINES = LIMITS.sheetRows * 1.1;

/** Twice what a text file can hold. */
const MOST_CHARACTERS = 2 * LIMITS.sheetMegabytes * 2 ** 20;

/** `A`, `Z`, `AA` and so on, from 0. */
function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** Takes a sheet's cells as they are read, and refuses it at the first one that is past a limit. */
export class Lines {
  readonly all: Line[] = [];
  private characters = 0;

  /** A cell too long to send is cut, at a length that still makes its row faulty. */
  add(line: number, column: number, raw: string, isNumber = false): void {
    const text = raw && unescapeCell(visibleText(raw.trim().slice(0, LIMITS.anyText)).trim());
    if (!text) return;
    if (column >= LIMITS.sheetColumns)
      throw new Failure('sheet-wide', { text: columnName(column) + line });
    this.count(text);
    const cells = this.cellsAt(line);
    while (cells.length < column) cells.push('');
    cells[column] = text;
    const row = this.all.at(-1);
    if (row && isNumber) (row.numbers ??= []).push(column);
  }

  /** Keeps the blank cells at the end of a row, which can show that a comma has split a price. */
  addRow(line: number, row: string[]): void {
    row.forEach((text, column) => this.add(line, column, text));
    const last = this.all.at(-1);
    const width = Math.min(row.length, LIMITS.sheetColumns);
    while (last?.line === line && last.cells.length < width) last.cells.push('');
  }

  /** A workbook can use one long text in any number of cells. */
  count(text: string): void {
    this.characters += text.length;
    if (this.characters > MOST_CHARACTERS) throw new Failure('sheet-dense');
  }

  private cellsAt(line: number): string[] {
    const last = this.all.at(-1);
    if (last?.line === line) return last.cells;
    const cells: string[] = [];
    if (this.all.push({ line, cells }) > MOST_LINES) throw new Failure('sheet-long');
    return cells;
  }
}
