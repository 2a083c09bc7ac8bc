import Papa from 'papaparse';
import { Failure } from '@/lib/domain/failure';
import { findHeader, HEADER_SEARCH_ROWS } from './header';

const SEPARATORS = ['\t', ';', ',', '|'];

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

/** The one that gives the best header. Counting them would be fooled by decimal commas. */
function findSeparator(text: string): string {
  const scores = SEPARATORS.map((separator) => {
    const rows = parse(text, separator, HEADER_SEARCH_ROWS).data;
    const { index, score } = findHeader(rows);
    const evenRows = rows.filter(
      (cells) => cells.length > 1 && cells.length === rows[index]?.length,
    );
    return score + evenRows.length * 10;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The rows of CSV, TSV or pasted cells. */
export function readDelimited(raw: string): { rows: string[][]; separator: string } {
  // Excel's `sep=` hint is not a row, and old programs end a file with Ctrl+Z.
  const text = raw
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff?("?sep=."?\n)?/i, '')
    .replaceAll('\u001a', '');
  const separator = findSeparator(text);
  // A space before an opening quote, as people type it, would make the quote part of the text.
  const tidied = text.replace(
    new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*") *(?=[${separator}]|$)`, 'gm'),
    '$1$2',
  );
  const { data, errors } = parse(tidied, separator);
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (!broken) return { rows: data, separator };
  // Sheets copies a cell such as "Rosa" särk without escaping it. Tabs never need quotes.
  const unquoted = text.split('\n').map((line) => line.split('\t'));
  const isEven =
    new Set(unquoted.filter((cells) => cells.join('') !== '').map((cells) => cells.length)).size ===
    1;
  if (separator === '\t' && isEven) return { rows: unquoted, separator };
  throw new Failure('sheet-open-quote', { count: (broken.row ?? 0) + 1 });
}
