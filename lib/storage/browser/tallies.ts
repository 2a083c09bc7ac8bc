import { isWellFormed } from '../tables/stored-row';
import { TallyChanges, type TalliedTable, type TallyReads, type TallyRow } from '../tallies';
import { TALLIES, type Transaction, type WriteTransaction } from './idb';

/** The tallies as one transaction sees them. Changes are summed up, and written when needed. */
export class Tallies implements TallyReads {
  private readonly changes = new TallyChanges();
  private written: Promise<unknown> = Promise.resolve();

  constructor(private readonly tx: Transaction) {}

  /** With -1, takes the rows out of the counts. */
  add(table: TalliedTable, rows: (object | undefined)[], sign: 1 | -1): void {
    this.changes.add(
      table,
      rows.filter((row) => row && isWellFormed(table, row)) as object[],
      sign,
    );
  }

  async flush(): Promise<void> {
    const changes = this.changes.take();
    this.written = this.written.then(() =>
      Promise.all(changes.map((change) => this.apply(change))),
    );
    await this.written;
  }

  private async apply({ table, name, of, count: change }: TallyRow): Promise<void> {
    const store = (this.tx as WriteTransaction).objectStore(TALLIES);
    const stored: TallyRow | undefined = await store.get([table, name, of]);
    const count = (stored?.count ?? 0) + change;
    await (count === 0 ? store.delete([table, name, of]) : store.put({ table, name, of, count }));
  }

  async clear(table: TalliedTable): Promise<void> {
    await this.flush();
    await (this.tx as WriteTransaction)
      .objectStore(TALLIES)
      .delete(IDBKeyRange.bound([table], [table, []]));
  }

  async get(table: TalliedTable, name: string, of: string): Promise<number> {
    await this.flush();
    const stored: TallyRow | undefined = await this.tx.objectStore(TALLIES).get([table, name, of]);
    return stored?.count ?? 0;
  }

  async read(table: TalliedTable, names: string[]): Promise<(name: string, of: string) => number> {
    const counts = await Promise.all(names.map((name) => this.all(table, name)));
    return (name, of) => counts[names.indexOf(name)]?.get(of) ?? 0;
  }
  async all(table: TalliedTable, name: string): Promise<Map<string, number>> {
    await this.flush();
    const range = IDBKeyRange.bound([table, name], [table, name, []]);
    const rows: TallyRow[] = await this.tx.objectStore(TALLIES).getAll(range);
    return new Map(rows.map(({ of, count }) => [of, count]));
  }
}
