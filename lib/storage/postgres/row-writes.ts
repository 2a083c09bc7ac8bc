import type { RowWrites } from '../store';
import type { Key } from '../tables/range';
import type { Row, Table } from '../tables/tables';
import { isTallied } from '../tallies';
import type { TouchedTopics } from '../topics';
import { LAYOUTS, sqlName, toJson, toRecord } from './columns';
import { hasKeys, keyParts, keyText } from './rows';
import type { Scope } from './scope';

/** A write of more rows is waited for, so that a restore cannot run ahead of the database. */
const FEW_ROWS = 4;

export function rowWrites(
  { sql, known, rows: reads, tallies }: Scope,
  touched: TouchedTopics,
): RowWrites {
  /** Each row once, with the counts and topics brought up to date. */
  async function begin<Name extends Table>(
    table: Name,
    given: Row<Name> | Row<Name>[],
    isDeleted: boolean,
  ): Promise<Row<Name>[]> {
    const all = Array.isArray(given) ? given : [given];
    const rows = [...new Map(all.map((row) => [keyText(table, row), row])).values()];
    touched.addRows(table, rows, isDeleted);
    if (isTallied(table)) {
      const keys = rows.map((row) => keyParts(table, row)) as Key<Name>[];
      tallies.add(table, await reads.getMany(table, keys), -1);
      if (!isDeleted) tallies.add(table, rows, 1);
    }
    return rows;
  }

  async function send(
    table: Table,
    rowCount: number,
    text: string,
    ...values: unknown[]
  ): Promise<void> {
    known.forget(table);
    await (rowCount > FEW_ROWS ? sql.query : sql.post)(text, ...values);
  }

  // One after another, so that each finds the rows as the one before it left them.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn(write: () => Promise<unknown>): Promise<void> {
    queue = queue.then(write);
    return queue.then(() => undefined);
  }

  return {
    put: (table, given) =>
      inTurn(async () => {
        const rows = await begin(table, given, false);
        const records = await Promise.all(rows.map((row) => toRecord(table, row)));
        if (!records[0]) return;
        const { name, key } = LAYOUTS[table];
        const updates = Object.keys(records[0]).map(
          (column) => `"${column}" = excluded."${column}"`,
        );
        await send(
          table,
          rows.length,
          `insert into ${name} select * from json_populate_recordset(null::${name}, $1::text::json)
           on conflict (${key.map(sqlName).join()}) do update set ${updates.join()}`,
          toJson(records),
        );
      }),

    delete: (table, given) =>
      inTurn(async () => {
        const rows = await begin(table, given, true);
        if (rows.length === 0) return;
        const [where, ...values] = hasKeys(
          table,
          rows.map((row) => keyParts(table, row)),
        );
        await send(table, rows.length, `delete from ${LAYOUTS[table].name} ${where}`, ...values);
      }),

    clear: (table) =>
      inTurn(async () => {
        touched.add('everything');
        await send(table, Infinity, `delete from ${LAYOUTS[table].name}`);
        if (isTallied(table)) await tallies.clear(table);
      }),

    touch: (topic) => touched.add(topic),
    touched: () => touched.toList(),
  };
}
