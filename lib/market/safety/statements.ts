import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import {
  appealDeadline,
  toStatement,
  type StatementOfReasons,
} from '@/lib/domain/moderation/statement';
import { mapPage, type Page } from '@/lib/domain/paging';
import { reasonField } from '@/lib/domain/text-fields';
import { now } from '@/lib/domain/time';
import { idField, pageField, secretField, textField } from '@/lib/domain/validation';
import type { Reader, Writer } from '@/lib/storage/store';
import { checkLogin } from '../account/credentials';
import { command, query } from '../operation';

const appealEntries = { decisionId: idField, reason: reasonField };
const loginEntries = { emailOrUsername: textField(), password: secretField };

async function pageStatements(
  tables: Reader,
  accountId: string,
  page: number,
): Promise<Page<StatementOfReasons>> {
  const decisions = await tables.page('decisions', 'againstId,createdAt', [accountId], page);
  return mapPage(decisions, async (decision) => toStatement(decision, now()));
}

async function lodgeAppeal(
  tables: Writer,
  accountId: string,
  { decisionId, reason: text }: { decisionId: string; reason: string },
): Promise<void> {
  const [decision, at] = [await tables.get('decisions', decisionId), now()];
  if (decision?.accountId !== accountId) throw new Failure('not-yours');
  if (!appealDeadline(decision, at)) throw new Failure('appeal-closed');
  await tables.put('decisions', {
    ...decision,
    waitingSince: decision.waitingSince ?? at,
    steps: [...decision.steps, { kind: 'appeal', at, text }],
  });
}

/** The decisions that have gone against the member, newest first. */
export const listStatements = query({
  access: 'member',
  input: v.strictObject({ page: pageField }),
  run: ({ tables, actor }, { page }) => pageStatements(tables, actor.id, page),
  topics: ({ actor }) => [`decisions:${actor.id}`],
});

export const appeal = command({
  access: 'member',
  input: v.strictObject(appealEntries),
  run: ({ tables, actor }, input) => lodgeAppeal(tables, actor.id, input),
});

// A suspended member has no session, and gives their password instead.

export const openStatements = command({
  access: 'anyone',
  input: v.strictObject({ ...loginEntries, page: pageField }),
  isUncounted: true,
  prepare: checkLogin,
  run: ({ tables }, { page }, { accountId }) => pageStatements(tables, accountId, page),
});

export const appealByLogin = command({
  access: 'anyone',
  input: v.strictObject({ ...loginEntries, ...appealEntries }),
  isUncounted: true,
  prepare: checkLogin,
  run: ({ tables }, input, { accountId }) => lodgeAppeal(tables, accountId, input),
});
