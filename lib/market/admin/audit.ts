import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import type { AuditAction, AuditDetails, AuditEntry } from '@/lib/domain/admin/audit';
import { mapPage } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import { BUILT_IN_STAFF_ID, type Staff } from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import { pageField } from '@/lib/domain/validation';
import type { Reader, Writer } from '@/lib/storage/store';
import { findPerson } from '../catalog/people';
import { query, type Context } from '../operation';
import { findStaffById } from '../session/access';

type Subject = Omit<AuditEntry, 'id' | 'number' | 'action' | 'createdAt' | 'staffId'>;

/** A staff member at work in a transaction. */
export interface Acting {
  tables: Writer;
  actor: Pick<Staff, 'id'>;
}

export async function audit(
  { tables, actor }: Acting,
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
  { tables, setup }: Context<'owner', Reader>,
  entry: AuditEntry,
): Promise<AuditDetails> {
  const about = entry.accountId
    ? await findPerson(tables, entry.accountId)
    : await tables.get('staff', entry.referenceId ?? '');
  return {
    ...pick(entry, 'id', 'number', 'action', 'createdAt', 'staffId'),
    ...pick(entry, 'accountId', 'listingId', 'referenceId', 'status', 'reason', 'count', 'changes'),
    staffName:
      (await findStaffById(tables, setup, entry.staffId ?? BUILT_IN_STAFF_ID))?.username ?? null,
    username: about?.username ?? null,
    title: (await tables.get('listings', entry.listingId ?? ''))?.title ?? null,
  };
}

export const listAuditLog = query({
  access: 'owner',
  input: v.strictObject({ page: pageField }),
  run: async (context, { page }) =>
    mapPage(await context.tables.page('auditLog', 'number', [], page), (entry) =>
      describe(context, entry),
    ),
  topics: () => ['staff:audit', 'staff:users', 'staff:listings'],
});
