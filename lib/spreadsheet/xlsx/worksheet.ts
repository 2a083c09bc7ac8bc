import { Lines, type Line } from '../lines';
import type { Element } from './archive';
import { isShownText, type CellContent, type CellText } from './cell-text';

/** From 0, for an address such as `AB12`. */
function columnOf(address: string): number {
  const letters = [...address.replace(/\d/g, '')];
  return letters.reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A cell that is merged downwards, such as one category for many rows, holds for each of them. */
function fillMerged(lines: Lines, byNumber: Map<number, string[]>, range: string): void {
  const [, letters, top, bottom] = /^([A-Z]+)(\d+):\1(\d+)$/.exec(range) ?? [];
  const column = columnOf(letters ?? '');
  const text = byNumber.get(Number(top))?.[column];
  for (let line = Number(top) + 1; text && line <= Number(bottom); line++) {
    const cells = byNumber.get(line);
    if (!cells || cells[column]) return;
    lines.count(text);
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }
}

/** A sheet's rows that are not empty, or the first `most` of them. */
export function readWorksheet(
  elements: Iterable<Element>,
  cellText: CellText,
  most = Infinity,
): Line[] {
  const lines = new Lines();
  let byNumber: Map<number, string[]> | undefined;
  // A row or a cell without an address follows the one before it.
  let [line, column] = [1, 0];
  let content: CellContent = { value: '', hasFormula: false };

  for (const element of elements) {
    const { name, attributes, parent } = element;
    // Some programs write an inline text as a value too.
    const isInline = parent?.attributes.t === 'inlineStr';
    if ((name === 'v' && !isInline) || isShownText(element)) content.value += element.text;
    else if (name === 'v') content.spare = element.text;
    else if (name === 'f') content.hasFormula = true;
    else if (name === 'c') {
      if (attributes.r) column = columnOf(attributes.r);
      lines.add(
        Number(parent?.attributes.r ?? line),
        column++,
        cellText(element, content),
        (attributes.t ?? 'n') === 'n',
      );
      content = { value: '', hasFormula: false };
    } else if (name === 'row') {
      [line, column] = [Number(attributes.r ?? line) + 1, 0];
      if (lines.all.length >= most) break;
    } else if (name === 'mergeCell') {
      byNumber ??= new Map(lines.all.map((row) => [row.line, row.cells]));
      fillMerged(lines, byNumber, attributes.ref ?? '');
    }
  }
  return lines.all;
}
