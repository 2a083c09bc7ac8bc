import { toSecurityForm, type SecurityForm } from '@/lib/domain/admin/security-form';
import { call, store } from './market';

export const newAdminSession = async (password = 'sammet-admin') =>
  (await call(null, 'admin.signIn', { username: 'admin', password })).token;

export async function changeSettings(admin: string, change: Partial<SecurityForm>) {
  const saved = toSecurityForm(await call(admin, 'admin.getSecurity'));
  await call(admin, 'admin.saveSecurity', { form: { ...saved, ...change } });
}

/** The listings as they stand, to approve. */
export async function seenNow(...ids: string[]) {
  const listings = await store.read((tables) => tables.getMany('listings', ids));
  return { seen: listings.map(({ id, updatedAt }) => ({ id, updatedAt })) };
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
