import type { Listing } from '../catalog/listing';
import { LIMITS } from '../limits';
import { SHARED_CONTENT } from '../selling/groups';
import { cellsOf, printOf } from './exported-row';
import type { Cells, RowProblem } from './import-row';
import { checkOtherCells } from './row-form';
import type { MatchedRow } from './row-matching';

export interface GroupCells {
  /** What every row of the group is to be read as having. Undefined keeps what the group has. */
  shared: Cells;
  /** The rows that say otherwise. */
  clashes: Map<MatchedRow, RowProblem[]>;
}

/** More than any shared field takes. A longer cell would be read again for each variant. */
const LONGEST_SHARED = 4 * LIMITS.descriptionMax;

/** The rows of its members replace a group's pictures, and those of newcomers add to them. */
function joinPictures(rows: MatchedRow[], stored: string): string | undefined {
  const changed = rows.filter(({ cells }) => cells.images && cells.images !== stored);
  if (changed.length === 0) return undefined;
  const kept = changed.some(isMember) ? [] : [stored];
  const cells = new Set([...kept, ...changed.map(({ cells: { images } }) => images)]);
  // One too many is enough to be told so.
  return [...cells]
    .filter(Boolean)
    .slice(0, LIMITS.photos + 1)
    .join('\n');
}

const isMember = ({ before, group }: MatchedRow): boolean => before?.group === group;

/**
 * A shared field may be written on any one row of a new group. `head` is a member of a stored one,
 * which only its members' rows can change, since only those say which listing they update.
 */
export function readGroupCells(rows: MatchedRow[], head: Listing | undefined): GroupCells {
  const stored = head && cellsOf(head);
  const deciding = stored ? rows.filter(isMember) : rows;
  const published = rows.find(({ cells }) => cells.published)?.cells.published;
  const shared: Cells = { published, images: joinPictures(rows, stored?.images ?? '') };
  const clashes: GroupCells['clashes'] = new Map();

  for (const column of SHARED_CONTENT.filter((name) => name !== 'images')) {
    const printIn = ({ cells }: MatchedRow): string => printOf(column, cells[column] ?? '');
    const storedPrint = stored && printOf(column, stored[column]);
    const isChange = (row: MatchedRow): boolean =>
      !!row.cells[column] && printIn(row) !== storedPrint;
    const first = deciding.find(isChange);
    const isCleared = deciding.length > 0 && deciding.every(({ cells }) => cells[column] === '');
    shared[column] = first?.cells[column] ?? (isCleared ? '' : undefined);

    const print = first && printIn(first);
    const problem: RowProblem = first
      ? { field: column, code: 'group-differs', typed: String(first.line) }
      : { field: column, code: 'group-taken', typed: head?.title ?? '' };
    for (const row of rows.filter((other) => isChange(other) && printIn(other) !== print))
      clashes.set(row, [...(clashes.get(row) ?? []), problem]);
  }
  return { shared, clashes };
}

/** Whether the row is sound enough to say anything for the rest of its group. */
export function speaksForGroup({ cells, overflow }: MatchedRow): boolean {
  const isShort = SHARED_CONTENT.every((column) => (cells[column] ?? '').length <= LONGEST_SHARED);
  return isShort && !overflow && checkOtherCells(cells).length === 0;
}
