import { recogniseHeader } from '@/lib/domain/importing/import-labels';
import { LIMITS } from '@/lib/domain/limits';

/** Titles, notes and empty rows may stand above the header. */
export const HEADER_SEARCH_ROWS = 30;

/** Known names count for most. With none, the first of the widest rows is taken, but not the last row. */
export function findHeader(rows: string[][]): { index: number; score: number } {
  let best = { index: 0, score: 0 };
  for (const [index, cells] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const known = new Set(
      cells
        .filter((cell) => cell && cell.length <= LIMITS.shortText)
        .map(recogniseHeader)
        .filter(Boolean),
    ).size;
    const width = cells.filter((cell) => cell.trim() !== '').length;
    const score = (known > 1 ? known * 1000 : 0) + width;
    const isLastOfSeveral = index > 0 && index === rows.length - 1;
    if (score > best.score && (known > 1 || !isLastOfSeveral)) best = { index, score };
  }
  return best;
}
