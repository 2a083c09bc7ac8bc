import { Failure } from '@/lib/domain/failure';
import { findHeader, HEADER_SEARCH_ROWS } from '../header';
import type { Line } from '../lines';
import { Archive } from './archive';
import { cellTextIn } from './cell-text';
import { readWorksheet } from './worksheet';

const WORKBOOK = 'xl/workbook.xml';
const MOST_PARTS = 2000;
/** Each takes a pass over the file to look into. */
const MOST_SHEETS_COMPARED = 20;

export interface Workbook {
  lines: Line[];
  sheetName: string;
  /** Those that are neither hidden nor charts. */
  sheetNames: string[];
}

function requireWorkbook({ names }: Archive): void {
  if (names.has(WORKBOOK)) return;
  const has = (pattern: RegExp): boolean => [...names].some((name) => pattern.test(name));
  if (has(/^content\.xml$|\.iwa$|workbook\.bin$/)) throw new Failure('sheet-format');
  throw new Failure(has(/^xl\//) ? 'sheet-damaged' : 'sheet-foreign', { text: 'ZIP' });
}

/** Where the workbook's parts lie, and each visible sheet's by its name. */
function findParts(archive: Archive): {
  texts: string;
  styles: string;
  era: 1900 | 1904;
  sheets: Map<string, string>;
} {
  const related: { id?: string; kind?: string; part: string }[] = [];
  for (const { attributes } of archive.elementsOf('xl/_rels/workbook.xml.rels')) {
    const { Id: id, Type = '', Target = '' } = attributes;
    const part = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
    if (related.push({ id, kind: Type.split('/').at(-1), part }) > MOST_PARTS)
      throw new Failure('sheet-dense');
  }
  const sheets = new Map<string, string>();
  let era: 1900 | 1904 = 1900;
  for (const { name, attributes } of archive.elementsOf(WORKBOOK)) {
    if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) era = 1904;
    if (name !== 'sheet' || (attributes.state ?? 'visible') !== 'visible') continue;
    const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
    const found = related.find((relation) => relation.id === id && relation.kind === 'worksheet');
    if (found) sheets.set(attributes.name ?? '', found.part);
  }
  const partOf = (wanted: string): string =>
    related.find(({ kind }) => kind === wanted)?.part ?? '';
  return { texts: partOf('sharedStrings'), styles: partOf('styles'), era, sheets };
}

/** A header with nothing under it, such as an unused template, loses to any list. */
function listScore(readTop: () => Line[]): number {
  try {
    const lines = readTop();
    const { index, score } = findHeader(lines.map(({ cells }) => cells));
    return index === lines.length - 1 ? Math.min(score, 1) : score;
  } catch (error) {
    // That only matters if no other sheet is better, and is said then.
    if (error instanceof Failure && error.code === 'sheet-wide') return 2;
    throw error;
  }
}

/** The sheet that is asked for, or else the one that looks most like a list of listings. */
export function readWorkbook(bytes: Uint8Array, wanted = ''): Workbook {
  try {
    const archive = new Archive(bytes);
    requireWorkbook(archive);
    const { sheets, ...parts } = findParts(archive);
    const cellText = cellTextIn(archive, parts);
    const read = (name: string, most?: number): Line[] =>
      readWorksheet(archive.elementsOf(sheets.get(name) ?? ''), cellText, most);

    const sheetNames = [...sheets.keys()];
    const scores = (sheets.has(wanted) ? [] : sheetNames.slice(0, MOST_SHEETS_COMPARED)).map(
      (name) => listScore(() => read(name, HEADER_SEARCH_ROWS + 1)),
    );
    const sheetName = sheetNames[scores.indexOf(Math.max(...scores))] ?? wanted;
    return { lines: read(sheetName), sheetName, sheetNames };
  } catch (error) {
    throw error instanceof Failure ? error : new Failure('sheet-damaged');
  }
}
