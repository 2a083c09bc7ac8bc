import * as v from 'valibot';
import type { Account } from '@/lib/domain/account/account';
import { USER_SORTS } from '@/lib/domain/admin/moderation';
import { Failure } from '@/lib/domain/failure';
import { paragraphs } from '@/lib/domain/text-fields';
import { idField, pageField, queryField } from '@/lib/domain/validation';
import { putAll } from '@/lib/storage/helpers';
import type { Reader, Writer } from '@/lib/storage/store';
import { updateCredentials } from '../account/credentials';
import { eraseAccount } from '../account/erasure';
import { post } from '../mail/post';
import { command, query } from '../operation';
import { wakePayouts } from '../payments/payees';
import { closeReports } from '../safety/report-outcomes';
import { endSessions } from '../session/session-writes';
import { audit } from './audit';

const aboutAccount = v.strictObject({ accountId: idField });

export const listUsers = query({
  access: 'staff',
  input: v.strictObject({
    searchQuery: v.optional(queryField, ''),
    sortBy: v.optional(v.picklist(USER_SORTS), 'newest'),
    page: pageField,
  }),
  run: ({ tables }, { page, ...filter }) => tables.pageUsers(filter, page),
  topics: () => ['staff:users', 'staff:orders', 'staff:listings'],
});

async function requireAccount(tables: Reader, id: string): Promise<Account> {
  const account = await tables.get('accounts', id);
  if (!account) throw new Failure('gone');
  return account;
}

async function setAccountStatus(
  tables: Writer,
  id: string,
  status: Account['status'],
  suspensionReason: string,
): Promise<void> {
  const account = await requireAccount(tables, id);
  const listings = await tables.find('listings', 'sellerId,createdAt', [id]);
  await post(tables, account, { kind: status === 'active' ? 'activated' : 'suspended' });
  await putAll(tables, {
    accounts: [{ ...account, status, suspensionReason }],
    listings: listings.map((listing) => ({ ...listing, sellerSuspended: status === 'suspended' })),
  });
}

/** Suspends those of the accounts that exist, and leaves them no secret to sign in with. */
export async function shutOut(tables: Writer, accountIds: string[], reason: string): Promise<void> {
  for (const { id } of await tables.getMany('accounts', accountIds)) {
    await setAccountStatus(tables, id, 'suspended', reason);
    await updateCredentials(tables, id, { passwordHash: null, recoveryHash: null });
  }
}

/**
 * Also settles the open reports on the seller, and on `overTargetId` if that was the cause. A
 * suspension that already stands keeps its reason.
 */
export const suspendUser = command({
  access: 'staff',
  input: v.strictObject({
    accountId: idField,
    reason: v.optional(paragraphs(), ''),
    overTargetId: v.optional(idField),
  }),
  async run(context, { accountId, reason, overTargetId }) {
    const { tables } = context;
    const isNew = (await requireAccount(tables, accountId)).status !== 'suspended';
    if (isNew) await setAccountStatus(tables, accountId, 'suspended', reason);
    await endSessions(tables, accountId);
    const reports = await tables.find('reports', 'subjectId', [accountId]);
    const settled = reports.filter(
      ({ targetId, status }) => status === 'open' && [accountId, overTargetId].includes(targetId),
    );
    await closeReports(tables, settled, 'upheld');
    if (isNew || settled.length > 0) await audit(context, 'suspend-user', { accountId, reason });
  },
});

export const activateUser = command({
  access: 'staff',
  input: aboutAccount,
  async run(context, { accountId }) {
    if ((await requireAccount(context.tables, accountId)).status === 'active') return;
    await setAccountStatus(context.tables, accountId, 'active', '');
    await wakePayouts(context.tables, accountId);
    await audit(context, 'activate-user', { accountId });
  },
});

export const deleteUser = command({
  access: 'staff',
  input: aboutAccount,
  async run(context, { accountId }) {
    const { tables } = context;
    await closeReports(tables, await tables.find('reports', 'subjectId', [accountId]), 'upheld');
    await eraseAccount(tables, context.setup, await requireAccount(tables, accountId));
    await audit(context, 'delete-user', { accountId });
  },
});
