import { DAY } from '@/lib/domain/time';
import type { Archive, Element } from './archive';

/** The built-in formats that are dates or times. */
const DATE_FORMAT_ID = /^(1[4-9]|2[0-2]|4[5-7])$/;
/** Days are counted from one of these. The later is from Excel for the Mac. */
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

/** What stands in a cell's element: its value or inline text, and whether it has a formula. */
export interface CellContent {
  value: string;
  /** For an inline cell that has no text. */
  spare?: string;
  hasFormula: boolean;
}

/** A piece of a text that is shown, as a pronunciation guide is not. */
export const isShownText = ({ name, parent }: Element): boolean =>
  name === 't' && parent?.name !== 'rPh';

/** Reads the workbook's texts only as far as they are asked for. */
function sharedTexts(archive: Archive, part: string): (index: number) => string {
  const elements = archive.elementsOf(part);
  const texts: string[] = [];
  let text = '';
  return (index) => {
    while (index >= texts.length) {
      const { value: element } = elements.next();
      if (!element) throw new RangeError('No such text');
      if (isShownText(element)) text += element.text;
      if (element.name !== 'si') continue;
      texts.push(text);
      text = '';
    }
    return texts[index] ?? '';
  };
}

/** By a style's number, whether it shows a date. */
function dateStyles(archive: Archive, part: string): boolean[] {
  const ownDateFormats = new Set<string | undefined>();
  const styles: boolean[] = [];
  for (const { name, parent, attributes } of archive.elementsOf(part)) {
    const { numFmtId = '', formatCode = '' } = attributes;
    if (name === 'numFmt' && /[dmyh]/i.test(formatCode.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '')))
      ownDateFormats.add(numFmtId);
    if (name === 'xf' && parent?.name === 'cellXfs')
      styles.push(DATE_FORMAT_ID.test(numFmtId) || ownDateFormats.has(numFmtId));
  }
  return styles;
}

/** XML cannot hold every character, so a carriage return is written `_x000D_`. */
const unescape = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

export type CellText = (cell: Element, content: CellContent) => string;

export function cellTextIn(
  archive: Archive,
  parts: { texts: string; styles: string; era: keyof typeof DAY_ZERO },
): CellText {
  const textAt = sharedTexts(archive, parts.texts);
  const isDate = dateStyles(archive, parts.styles);
  return ({ attributes: { t: type = 'n', s: style = '0' } }, content) => {
    const { hasFormula, spare = '' } = content;
    const value = content.value || spare;
    // A formula that has never been worked out is a fault, not a blank.
    if (value === '') return hasFormula && type !== 'str' ? '#N/A' : '';
    if (type === 's') return unescape(textAt(Number(value)));
    if (type === 'b') return String(value === '1');
    if (type !== 'n') return unescape(value);
    // A size or a price that Excel has turned into a date must not pass for a number.
    const date =
      isDate[Number(style)] && new Date(DAY_ZERO[parts.era] + Number(value) * DAY).toJSON();
    // Spreadsheets show 15 digits; past them, 19.99 is stored as 19.989999999999998.
    return date ? date.slice(0, 10) : String(Number(Number(value).toPrecision(15)));
  };
}
