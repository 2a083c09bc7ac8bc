import type { SecurityForm } from '@/lib/domain/admin/security';
import { call } from './market';

export const newAdminSession = async (password = 'sammet-admin') =>
  (await call(null, 'admin.signIn', { username: 'admin', password })).token;

export async function changeSettings(admin: string, change: Partial<SecurityForm>) {
  const { twoFactorAuth, ...saved } = await call(admin, 'admin.getSecurity');
  await call(admin, 'admin.saveSecurity', {
    ...saved,
    rateLimit: String(saved.rateLimit),
    sessionTimeout: String(saved.sessionTimeout),
    ...change,
  });
}

/** The audit log's actions, oldest first, without the admin's sign-in. */
export async function auditedActions(admin: string) {
  const { items } = await call(admin, 'admin.listAuditLog');
  return items
    .map(({ action }) => action)
    .filter((action) => action !== 'sign-in')
    .reverse();
}

export const hasAdminSession = async (token: string) =>
  (await call(token, 'admin.getSession')).staff !== null;
