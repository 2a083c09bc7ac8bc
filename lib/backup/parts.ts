import { Failure } from '@/lib/domain/failure';
import { oneOf } from '@/lib/domain/one-of';
import type { RowReads } from '@/lib/storage/store';
import { isWellFormed, storedRow } from '@/lib/storage/tables/stored-row';
import { TABLE_NAMES, type Row, type Table } from '@/lib/storage/tables/tables';
import { RENAMED_TABLES, upgradeRow, type UpgradeContext } from '@/lib/storage/upgrades';
import type { Part } from './file';

/** These belong to this place and this minute, not to the marketplace. */
const LEFT_OUT: Table[] = ['sessions', 'throttles', 'receipts', 'codes'];
const BACKED_UP = TABLE_NAMES.filter((table) => !LEFT_OUT.includes(table));

const rowsPerPart = (table: Table): number => (table === 'photos' ? 5 : 1000);

/** A file's header says how many parts follow, so a stream must know that first. */
export async function countParts(tables: RowReads): Promise<number> {
  let count = 0;
  for (const table of BACKED_UP)
    count += Math.ceil((await tables.countAll(table)) / rowsPerPart(table));
  return count;
}

export async function* readParts(tables: RowReads): AsyncGenerator<Part> {
  for (const table of BACKED_UP) {
    const rows: object[] = [];
    for await (const batch of tables.scan(table)) {
      rows.push(...batch.map((row) => storedRow(table, row)));
      while (rows.length >= rowsPerPart(table))
        yield { table, rows: rows.splice(0, rowsPerPart(table)) };
    }
    if (rows.length > 0) yield { table, rows };
  }
}

export interface TablePart {
  table: Table;
  rows: Row<Table>[];
  /** Of the file that it came from. */
  version: number;
}

/** A part of a backup of any version, as rows of this one. */
export function toCurrentRows(
  part: Part & { version: number },
  context: UpgradeContext,
): TablePart {
  const table = oneOf(BACKED_UP, RENAMED_TABLES.get(part.table) ?? part.table);
  if (!table) throw new Failure('backup-damaged');
  const rows = part.rows.map((row) => upgradeRow(table, row, part.version, context));
  if (!rows.every((row) => isWellFormed(table, row))) throw new Failure('backup-damaged');
  return { table, rows, version: part.version };
}
