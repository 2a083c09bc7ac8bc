import { newId } from '@/lib/crypto/web-crypto';
import type { AuditAction, AuditEntry } from '@/lib/domain/admin/moderation';
import { Failure } from '@/lib/domain/failure';
import { now } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/browser/rows';
import { read, write } from '@/lib/storage/browser/transaction';
import { findSession, type Token } from '../actor';

export async function isAdmin(tables: Reader, token: Token): Promise<boolean> {
  return (await findSession(tables, token))?.accountId === null;
}

async function requireAdmin(tables: Reader, token: Token): Promise<void> {
  if (!(await isAdmin(tables, token))) throw new Failure('not-admin');
}

export function readAsAdmin<Result>(
  token: Token,
  work: (tables: Reader) => Promise<Result>,
): Promise<Result> {
  return read(async (tables) => {
    await requireAdmin(tables, token);
    return work(tables);
  });
}

/** The rate limit does not apply, or a low one could keep the admin from raising it again. */
export function writeAsAdmin<Result>(
  token: Token,
  work: (tables: Writer) => Promise<Result>,
): Promise<Result> {
  return write(async (tables) => {
    await requireAdmin(tables, token);
    return work(tables);
  });
}

export async function audit(
  tables: Writer,
  action: AuditAction,
  about: Omit<AuditEntry, 'id' | 'number' | 'action' | 'createdAt'> = {},
): Promise<void> {
  const [latest] = await tables.last('auditLog', 'number', null, { limit: 1 });
  await tables.put('auditLog', {
    ...about,
    id: newId(),
    number: (latest?.number ?? 0) + 1,
    action,
    createdAt: now(),
  });
}
