import type { Sql } from './transaction';

// Planning takes a tenth of a search. A kept plan takes memory in every connection, though, and
// what visitors type decides how many statements there are. The common ones tend to come first.

export const MOST_KEPT = 100;
/** In characters. A plan grows with its statement. */
export const LONGEST_KEPT = 2500;

const kept = new Set<string>();

/** Runs a statement whose best plan is the same for any values, and keeps that if there is room. */
export function withKeptPlan(sql: Sql): Sql['query'] {
  return (text, ...values) => {
    if (kept.size < MOST_KEPT && text.length <= LONGEST_KEPT) kept.add(text);
    return kept.has(text) ? sql.query(text, ...values) : sql.plan(text, ...values);
  };
}
