import type { ListingDetails } from '@/lib/domain/catalog/listing';
import { LISTING_COLUMNS, type ListingColumn } from '@/lib/domain/importing/import-row';
import { toCsv } from './csv';
import { findOverflow, guessMapping, type Sheet } from './sheet';

export function changedIn({
  listing,
  before,
}: {
  listing: ListingDetails;
  before?: ListingDetails;
}): ListingColumn[] {
  return LISTING_COLUMNS.filter((field) => String(listing[field]) !== String(before?.[field]));
}

/**
 * The rows that have problems, to fix and bring back. The problems come first, so that a row with
 * too many cells still shows as one, and take the place of those from an earlier round.
 */
export function faultyRowsCsv(sheet: Sheet, heading: string, problems: string[][]): Blob {
  const { headers, rows } = sheet;
  const mapping = guessMapping(sheet);
  const first = headers[0] === heading ? 1 : 0;
  const faulty = rows.flatMap(({ cells }, index) => {
    if (!problems[index]?.length) return [];
    const overflow = findOverflow(sheet, mapping, cells);
    // Between semicolons a split price would no longer show, so it gets a cell of its own.
    const evidence = overflow && !cells.includes(overflow) ? [overflow] : [];
    return [[problems[index].join(' '), ...cells.slice(first), ...evidence]];
  });
  return toCsv([[heading, ...headers.slice(first)], ...faulty]);
}
