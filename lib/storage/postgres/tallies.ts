import { isPublic, type Listing } from '@/lib/domain/catalog/listing';
import { searchTextOf, vocabularyOf } from '@/lib/domain/search/listing-text';
import { TallyChanges, type TalliedTable, type TallyReads } from '../tallies';
import { toJson } from './columns';
import type { Sql } from './transaction';

// A write appends its changes and a read sums them, so that no two writes meet on one count.
// `compactTallies` keeps the sums short.

/** So that a restore need not hold every listing's text. */
const MOST_TEXTS = 1000;

/** The tallies as one transaction sees them. */
export class Tallies implements TallyReads {
  private readonly changes = new TallyChanges();
  private readonly texts = new Map<string, number>();

  constructor(private readonly sql: Sql) {}

  /** With -1, takes the rows out of the counts. */
  add(table: TalliedTable, rows: object[], sign: 1 | -1): void {
    this.changes.add(table, rows, sign);
    if (table !== 'listings') return;
    // The browser has its vocabulary in the search index; here the words are counted.
    for (const listing of (rows as Listing[]).filter(isPublic)) {
      const text = searchTextOf(listing);
      this.texts.set(text, (this.texts.get(text) ?? 0) + sign);
    }
    if (this.texts.size > MOST_TEXTS) this.countWords();
  }

  /** Most writes leave a listing's text as it was, and then no word needs a look. */
  private countWords(): void {
    const counts = new Map<string, number>();
    for (const [text, count] of this.texts) {
      if (count === 0) continue;
      for (const word of vocabularyOf(text)) counts.set(word, (counts.get(word) ?? 0) + count);
    }
    this.texts.clear();
    for (const [of, count] of counts)
      this.changes.addCount({ table: 'listings', name: 'word', of, count });
  }

  flush(): void {
    this.countWords();
    const changes = this.changes
      .take()
      .map(({ table, name, of, count }) => ({ source: table, name, subject: of, count }));
    if (changes.length === 0) return;
    this.sql.post(
      'insert into tallies select * from json_populate_recordset(null::tallies, $1::text::json)',
      toJson(changes),
    );
  }

  async clear(table: TalliedTable): Promise<void> {
    this.flush();
    await this.sql.plan('delete from tallies where source = $1', table);
  }

  async read(
    table: TalliedTable,
    names: string[],
    subjects: string[],
  ): Promise<(name: string, of: string) => number> {
    if (subjects.length === 0) return () => 0;
    this.flush();
    // The table and the names are ours. Written out, they give a plan that PostgreSQL keeps.
    const rows = await this.sql.query<{ name: string; subject: string; count: string }>(
      `select name, subject, sum(count) as count from tallies
       where source = '${table}' and name in ('${names.join("', '")}')
         and subject = ${subjects.length === 1 ? '$1' : 'any($1::text[])'}
       group by name, subject`,
      subjects.length === 1 ? subjects[0] : subjects,
    );
    return (name, of) =>
      Number(rows.find((row) => row.name === name && row.subject === of)?.count ?? 0);
  }

  async get(table: TalliedTable, name: string, of: string): Promise<number> {
    return (await this.read(table, [name], [of]))(name, of);
  }

  async all(table: TalliedTable, name: string): Promise<Map<string, number>> {
    this.flush();
    const rows = await this.sql.query<{ subject: string; count: string }>(
      'select subject, sum(count) as count from tallies where source = $1 and name = $2 group by subject',
      table,
      name,
    );
    return new Map(rows.map(({ subject, count }) => [subject, Number(count)]));
  }
}

/** Replaces the changes to each count by their sum. */
export async function compactTallies(sql: Sql): Promise<void> {
  await sql.plan(`
    with old as (
      delete from tallies where (source, name, subject) in (
        select source, name, subject from tallies group by 1, 2, 3 having count(*) > 1)
      returning *)
    insert into tallies select source, name, subject, sum(count) from old
    group by 1, 2, 3 having sum(count) <> 0`);
}
