import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import type { AuditAction, AuditDetails, AuditEntry } from '@/lib/domain/admin/moderation';
import { mapPage } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import { BUILT_IN_STAFF_ID, type Staff } from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import { pageField } from '@/lib/domain/validation';
import type { Reader, Writer } from '@/lib/storage/store';
import { findPerson } from '../catalog/people';
import { query, type Context } from '../operation';
import { findStaffById } from '../session/access';

type Subject = Pick<AuditEntry, 'accountId' | 'listingId' | 'referenceId' | 'status' | 'reason'>;

export async function audit(
  { tables, actor }: { tables: Writer; actor: Pick<Staff, 'id'> },
  action: AuditAction,
  about: Subject = {},
): Promise<void> {
  const number = await tables.nextAuditNumber();
  await tables.put('auditLog', {
    ...about,
    id: newId(),
    number,
    action,
    staffId: actor.id,
    createdAt: now(),
  });
}

async function describe(
  { tables, setup }: Context<'staff', Reader>,
  entry: AuditEntry,
): Promise<AuditDetails> {
  return {
    ...pick(entry, 'id', 'number', 'action', 'createdAt', 'staffId'),
    ...pick(entry, 'accountId', 'listingId', 'referenceId', 'status', 'reason'),
    staffName:
      (await findStaffById(tables, setup, entry.staffId ?? BUILT_IN_STAFF_ID))?.username ?? null,
    username: (await findPerson(tables, entry.accountId ?? ''))?.username ?? null,
    title: (await tables.get('listings', entry.listingId ?? ''))?.title ?? null,
  };
}

export const listAuditLog = query({
  access: 'staff',
  input: v.strictObject({ page: pageField }),
  run: async (context, { page }) =>
    mapPage(await context.tables.page('auditLog', 'number', [], page), (entry) =>
      describe(context, entry),
    ),
  topics: () => ['staff:audit', 'staff:users', 'staff:listings'],
});
