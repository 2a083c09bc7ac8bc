import Papa from 'papaparse';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { findHeader, HEADER_SEARCH_ROWS } from './header';
import { Lines, type Line } from './lines';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 200_000;
/** Excel has no more. Even empty rows and cells cost memory, so a file with more is refused unread. */
const GRID = { rows: 1_048_576, columns: 16_384 };

const withPlainNewlines = (text: string): string => text.replace(/\r\n?/g, '\n');

// The fast mode would split the whole text into lines before the first is seen.
const DIALECT = { newline: '\n', fastMode: false } as const;

/** The one that gives the best header. Counting them would be fooled by decimal commas. */
function findSeparator(text: string): string {
  const sample = withPlainNewlines(text.slice(0, SAMPLE_LENGTH));
  const scores = SEPARATORS.map((delimiter) => {
    const rows = Papa.parse<string[]>(sample, {
      ...DIALECT,
      delimiter,
      preview: HEADER_SEARCH_ROWS,
    }).data.map((cells) => cells.slice(0, LIMITS.sheetColumns));
    const { index, score } = findHeader(rows);
    const evenRows = rows.filter(
      (cells) => cells.length > 1 && cells.length === rows[index]?.length,
    );
    return score + evenRows.length * 10;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function requireWithinGrid(text: string, separator: string): void {
  let [separators, line] = [0, 1];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"' && (index === 0 || `${separator}\n\r`.includes(text.charAt(index - 1)))) {
      // A quoted cell holds separators and line breaks, and ends at a quote that is not doubled.
      do index = text.indexOf('"', index + 1) + 1;
      while (index > 0 && text[index] === '"');
      if (index-- === 0) return;
    } else if (character === separator && ++separators >= GRID.columns) {
      throw new Failure('sheet-wide', { count: line });
    } else if (character === '\n' || (character === '\r' && text[index + 1] !== '\n')) {
      if (line++ > GRID.rows) throw new Failure('sheet-long');
      separators = 0;
    }
  }
}

function eachRow(
  text: string,
  dialect: Papa.ParseConfig,
  take: (line: number, row: Papa.ParseStepResult<string[]>) => void,
): void {
  let line = 0;
  Papa.parse<string[]>(text, { ...DIALECT, ...dialect, step: (row) => take(++line, row) });
}

function readQuoted(text: string, delimiter: string): Line[] {
  const lines = new Lines();
  // A space before an opening quote, as people type it, would make the quote part of the text.
  const spacedQuote = new RegExp(
    `(^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,5000}") *(?=[${delimiter}]|$)`,
    'gm',
  );
  eachRow(text.replace(spacedQuote, '$1$2'), { delimiter }, (line, { data, errors }) => {
    if (errors.some(({ type }) => type === 'Quotes'))
      throw new Failure('sheet-open-quote', { count: line });
    lines.addRow(line, data);
  });
  return lines.all;
}

/** Sheets copies a cell such as "Rosa" särk without escaping it. Null unless all rows are then as wide. */
function readUnquotedTabs(text: string): Line[] | null {
  const lines = new Lines();
  eachRow(text, { delimiter: '\t', quoteChar: '\0' }, (line, { data }) => lines.addRow(line, data));
  return new Set(lines.all.map(({ cells }) => cells.length)).size === 1 ? lines.all : null;
}

/** The rows of CSV, TSV or pasted cells. */
export function readDelimited(raw: string): { lines: Line[]; separator: string } {
  // Excel's `sep=` hint is not a row.
  const body = raw.replace(/^"?sep=."?(\r\n?|\n)/i, '');
  const separator = findSeparator(body);
  requireWithinGrid(body, separator);
  const text = withPlainNewlines(body);
  try {
    return { lines: readQuoted(text, separator), separator };
  } catch (error) {
    const isOpenQuote = error instanceof Failure && error.code === 'sheet-open-quote';
    const lines = isOpenQuote && separator === '\t' && readUnquotedTabs(text);
    if (!lines) throw error;
    return { lines, separator };
  }
}
