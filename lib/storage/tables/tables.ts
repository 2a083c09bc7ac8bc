import { ACCOUNT_TABLES } from './account';
import { ADMIN_TABLES } from './admin';
import { CATALOG_TABLES } from './catalog';
import type { TableDefinition } from './definition';
import { JOB_TABLES } from './jobs';
import { MESSAGE_TABLES } from './messages';
import { MODERATION_TABLES } from './moderation';
import { ORDER_TABLES } from './orders';
import { PAYMENT_TABLES } from './payments';

/** Every table, for every store. A change to a released one needs a new version in `upgrades.ts`. */
export const TABLES = {
  ...ACCOUNT_TABLES,
  ...CATALOG_TABLES,
  ...ORDER_TABLES,
  ...PAYMENT_TABLES,
  ...JOB_TABLES,
  ...MESSAGE_TABLES,
  ...MODERATION_TABLES,
  ...ADMIN_TABLES,
};

export type Table = keyof typeof TABLES;
export type Row<Name extends Table> = NonNullable<(typeof TABLES)[Name]['rowType']>;
export type Rows = { [Name in Table]?: Row<Name>[] };

export const TABLE_NAMES = Object.keys(TABLES) as Table[];

/** For code that treats all tables alike. */
export function definitionOf(name: Table): TableDefinition<Record<string, unknown>> {
  return TABLES[name] as TableDefinition<object>;
}
