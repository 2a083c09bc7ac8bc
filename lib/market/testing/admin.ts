import { toSecurityForm, type SecurityForm } from '@/lib/domain/admin/security-form';
import type { CaseKind } from '@/lib/domain/moderation/desk';
import type { InputOf } from '../areas';
import { call, store } from './market';
import { PASSWORD } from './steps';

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

export async function newModerator(admin: string, username = 'moa') {
  await call(admin, 'admin.addStaff', { username, password: PASSWORD, role: 'moderator' });
  return (await call(null, 'admin.signIn', { username, password: PASSWORD })).token;
}

type Decided = Omit<InputOf<'moderation.decideCase'>, 'kind' | 'id' | 'version'>;

/** Opens the case, and decides it. */
export async function decide(staff: string, kind: CaseKind, id: string, decided: Decided) {
  const version = (await call(staff, 'moderation.getCase', { kind, id }))?.version ?? '';
  await call(staff, 'moderation.decideCase', { kind, id, version, reason: 'A reason', ...decided });
}

export async function overturn(staff: string, decisionId: string) {
  await call(staff, 'moderation.reopenCase', { decisionId, reason: 'A second look' });
  await decide(staff, 'appeal', decisionId, { verdict: 'overturn' });
}

export const queueOf = async (staff: string) => (await call(staff, 'moderation.listQueue')).entries;

export const statementsOf = async (member: string) =>
  (await call(member, 'safety.listStatements')).items;

export const report = (
  who: string | null,
  targetId: string,
  fields: Partial<InputOf<'safety.fileReport'>> = {},
) => call(who, 'safety.fileReport', { kind: 'listing', targetId, reason: 'fraud', ...fields });

/** An admin, in a marketplace where nothing waits for one. */
export async function newDesk(settings: Partial<SecurityForm> = {}) {
  const admin = await newAdminSession();
  await store.write(async (tables) => {
    for (const table of ['listings', 'reports'] as const) await tables.clear(table);
  });
  await changeSettings(admin, { rateLimit: '100000', sessionTimeout: '9999999', ...settings });
  return admin;
}
