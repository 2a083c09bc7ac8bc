import type { Instant } from '@/lib/domain/time';
import { compactTallies } from './tallies';
import type { Sql } from './transaction';

/** Whatever is older than these goes. */
export interface Expired {
  sessions: Instant;
  receipts: Instant;
  codes: Instant;
  /** Those that were never saved with anything. */
  uploads: Instant;
  /** Those that a mail server has refused for good. A job that succeeds deletes itself. */
  letters: Instant;
  /** Those that count codes mailed to an address are needed longer. */
  throttles: { mail: number; others: number };
}

export async function tidy(sql: Sql, expired: Expired): Promise<void> {
  await sql.plan('delete from sessions where last_active_at < $1', expired.sessions);
  await sql.plan('delete from receipts where created_at < $1', expired.receipts);
  await sql.plan('delete from codes where expires_at < $1', expired.codes);
  await sql.plan('delete from photos where unsaved_since < $1', expired.uploads);
  await sql.plan(
    `delete from jobs where kind = 'mail' and due_at is null and failing_since < $1`,
    expired.letters,
  );
  await sql.plan(
    `delete from throttles where (times ->> -1)::bigint <
       case when key like 'mail:%' then $1::bigint else $2::bigint end`,
    expired.throttles.mail,
    expired.throttles.others,
  );
  await compactTallies(sql);
}
