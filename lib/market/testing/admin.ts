import type { SecurityForm } from '@/lib/domain/admin/security';
import { listAuditLog } from '../admin/overview';
import { getSecurity, saveSecurity } from '../admin/security';
import { signInAsAdmin } from '../admin/session';

export const newAdminSession = () => signInAsAdmin('admin', 'sammet-admin');

export async function changeSettings(admin: string, change: Partial<SecurityForm>) {
  const saved = await getSecurity(admin);
  await saveSecurity(admin, {
    ...saved,
    rateLimit: String(saved.rateLimit),
    sessionTimeout: String(saved.sessionTimeout),
    ...change,
  });
}

/** The audit log's actions, oldest first, without the admin's sign-in. */
export async function auditedActions(admin: string) {
  const { items } = await listAuditLog(admin, 1);
  return items
    .map(({ action }) => action)
    .filter((action) => action !== 'sign-in')
    .reverse();
}
