import type { Listing } from '../catalog/listing';
import { SHARED_CONTENT } from '../selling/groups';
import { cellsOf, printOf } from './exported-row';
import type { Cells, RowProblem } from './import-row';
import type { MatchedRow } from './row-matching';

export interface GroupCells {
  /** What every row of the group is to be read as having. Undefined keeps what the group has. */
  shared: Cells;
  /** The rows that say otherwise. */
  clashes: Map<MatchedRow, RowProblem[]>;
}

/**
 * A shared field may be written, or changed, on any one of a group's rows. `head` is a listing that
 * is in the group already.
 */
export function readGroupCells(rows: MatchedRow[], head: Listing | undefined): GroupCells {
  const stored = head && cellsOf(head);
  const published = rows.find(({ cells }) => cells.published)?.cells.published;
  const group: GroupCells = { shared: { published }, clashes: new Map() };

  for (const column of SHARED_CONTENT) {
    const filled = rows.filter(({ cells }) => cells[column]);
    const printIn = ({ cells }: MatchedRow): string => printOf(column, cells[column] ?? '');
    const storedPrint = stored && printOf(column, stored[column]);
    const changed = filled.filter((row) => printIn(row) !== storedPrint);
    const [first] = changed;
    const isCleared = rows.every(({ cells }) => cells[column] === '');
    group.shared[column] = first?.cells[column] ?? (isCleared ? '' : undefined);
    if (!first) continue;

    if (column === 'images') {
      group.shared.images = [...new Set(changed.map(({ cells }) => cells.images))].join('\n');
      continue;
    }
    const print = printIn(first);
    for (const row of changed.filter((other) => printIn(other) !== print)) {
      const problem = { field: column, code: 'group-differs', typed: String(first.line) } as const;
      group.clashes.set(row, [...(group.clashes.get(row) ?? []), problem]);
    }
  }
  return group;
}
