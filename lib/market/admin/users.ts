import * as v from 'valibot';
import { USER_SORTS } from '@/lib/domain/admin/moderation';
import { daysField, groundField } from '@/lib/domain/moderation/grounds';
import type { Report } from '@/lib/domain/safety/report';
import { paragraphs } from '@/lib/domain/text-fields';
import { idField, pageField, queryField } from '@/lib/domain/validation';
import { eraseAccount } from '../account/erasure';
import { removeReported } from '../moderation/content-measures';
import { requireReason } from '../moderation/decisions';
import { activate, requireAccount, suspend } from '../moderation/sanctions';
import { command, query } from '../operation';
import { closeReports, findOpenReports } from '../safety/report-outcomes';
import { audit } from './audit';

const aboutAccount = v.strictObject({ accountId: idField, reason: v.optional(paragraphs(), '') });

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

/** Also settles the open reports on the seller, and on `overTargetId` if that was the cause. */
export const suspendUser = command({
  access: 'staff',
  input: v.strictObject({
    ...aboutAccount.entries,
    ground: groundField,
    days: daysField,
    overTargetId: v.optional(idField),
  }),
  async run(context, { accountId, overTargetId, days, ...grounds }) {
    const { tables } = context;
    requireReason(context.setup, grounds.reason);
    await requireAccount(tables, accountId);
    const reports = (await tables.find('reports', 'subjectId', [accountId])).filter(
      ({ targetId, status }) => status === 'open' && [accountId, overTargetId].includes(targetId),
    );
    // Or the listing would be back when the suspension ends.
    await removeReported(
      context,
      reports.filter(({ kind }) => kind === 'listing'),
      grounds,
    );
    await suspend(context, { ...grounds, accountId, reports }, days);
  },
});

export const activateUser = command({
  access: 'staff',
  input: aboutAccount,
  async run(context, { accountId, reason }) {
    if ((await requireAccount(context.tables, accountId)).status === 'active') return;
    await activate(context.tables, accountId);
    await audit(context, 'activate-user', { accountId, ...(reason && { reason }) });
  },
});

export const deleteUser = command({
  access: 'staff',
  input: aboutAccount,
  async run(context, { accountId, reason }) {
    const { tables } = context;
    const findReports = (): Promise<Report[]> => tables.find('reports', 'subjectId', [accountId]);
    // A decision keeps the evidence, which the police may ask for.
    for (const { targetId } of (await findReports()).filter(({ band }) => band === 'grave')) {
      const reports = await findOpenReports(tables, targetId);
      await (targetId === accountId
        ? suspend(context, { accountId, reason, reports })
        : removeReported(context, reports, { reason }));
    }
    await closeReports(tables, await findReports(), 'upheld');
    await eraseAccount(tables, context.setup, await requireAccount(tables, accountId));
    await audit(context, 'delete-user', { accountId, ...(reason && { reason }) });
  },
});
