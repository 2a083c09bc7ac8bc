import { isWellFormed, plainRow } from '../tables/stored-row';
import { definitionOf, type Row, type Table } from '../tables/tables';

const listeners = new Set<(table: Table) => void>();

/** Calls back when a damaged row has been passed over. Returns the way to stop. */
export function onDamage(listener: (table: Table) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Anyone can edit IndexedDB, and one damaged row must not take a whole screen down. */
export function usableRows<Name extends Table>(
  table: Name,
  stored: (object | undefined)[],
): Row<Name>[] {
  return stored.flatMap((row) => {
    if (!row) return [];
    if (isWellFormed(table, row)) return [definitionOf(table).derived ? plainRow(table, row) : row];
    for (const listener of listeners) listener(table);
    return [];
  });
}
