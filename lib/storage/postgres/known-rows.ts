import type { Row, Table } from '../tables/tables';

/** One operation asks for these several times, and no named write changes them. */
const REMEMBERED: Table[] = ['accounts', 'listings', 'sessions', 'settings'];

/** The rows that a transaction has read by key. Only its own writes can change what it sees. */
export class KnownRows {
  private readonly tables = new Map<Table, Map<string, object>>();

  /** A read adds to the map that it began with, so it cannot bring back what a write has replaced. */
  of<Name extends Table>(table: Name): Map<string, Row<Name>> {
    const rows = this.tables.get(table) ?? new Map<string, object>();
    if (REMEMBERED.includes(table)) this.tables.set(table, rows);
    return rows as Map<string, Row<Name>>;
  }

  forget(table: Table): void {
    this.tables.delete(table);
  }
}
