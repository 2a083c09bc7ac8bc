import type { RowWrites } from '../store';
import type { Key } from '../tables/range';
import type { Row, Table } from '../tables/tables';
import { isTallied } from '../tallies';
import type { TouchedTopics } from '../topics';
import { LAYOUTS, toJson, toRecord } from './columns';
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
    how: 'add' | 'put' | 'delete',
  ): Promise<Row<Name>[]> {
    const all = Array.isArray(given) ? given : [given];
    const rows = [...new Map(all.map((row) => [keyText(table, row), row])).values()];
    touched.addRows(table, rows, how === 'delete');
    if (isTallied(table)) {
      const keys = rows.map((row) => keyParts(table, row)) as Key<Name>[];
      const before = how === 'add' ? [] : await reads.getMany(table, keys);
      tallies.add(table, before, -1);
      if (how !== 'delete') tallies.add(table, rows, 1);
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

  async function insert<Name extends Table>(
    table: Name,
    given: Row<Name> | Row<Name>[],
    how: 'add' | 'put',
  ): Promise<void> {
    const rows = await begin(table, given, how);
    if (rows.length === 0) return;
    const records = await Promise.all(rows.map((row) => toRecord(table, row)));
    await send(table, rows.length, LAYOUTS[table][how], toJson(records));
  }

  return {
    put: (table, given) => inTurn(() => insert(table, given, 'put')),
    add: (table, given) => inTurn(() => insert(table, given, 'add')),

    delete: (table, given) =>
      inTurn(async () => {
        const rows = await begin(table, given, 'delete');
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
