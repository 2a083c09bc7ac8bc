import { locatePage, ROWS_PER_PAGE, type Page } from '@/lib/domain/paging';
import type { RowReads } from '../store';
import type { Row, Table } from '../tables/tables';
import { LAYOUTS } from './columns';
import type { KnownRows } from './known-rows';
import { selectNumber, selectRows } from './rows';
import type { Tallies } from './tallies';
import type { Sql } from './transaction';

/** What the named reads of one transaction work with. */
export interface Scope {
  sql: Sql;
  known: KnownRows;
  rows: RowReads;
  tallies: Tallies;
}

interface PageQuery {
  /** Joins and conditions. */
  from: string;
  order: string;
  values?: unknown[];
  size?: number;
}

/** Counts what matches, and reads one page of it. */
export async function pageWhere<Name extends Table>(
  sql: Sql,
  table: Name,
  page: number,
  { from, order, values = [], size = ROWS_PER_PAGE }: PageQuery,
): Promise<Page<Row<Name>>> {
  const total = await selectNumber(
    sql.plan,
    `select count(*) from ${LAYOUTS[table].name} ${from}`,
    ...values,
  );
  const { start, ...position } = locatePage(total, page, size);
  const rest = `${from} order by ${order} limit ${size} offset ${start}`;
  return {
    ...position,
    items: total === 0 ? [] : await selectRows(sql.plan, table, rest, ...values),
  };
}

export const IS_REPORTED = "id in (select target_id from reports where status = 'open')";

export function countReportedListings(sql: Sql): Promise<number> {
  return selectNumber(sql.query, `select count(*) from listings where ${IS_REPORTED}`);
}
