import { settingChanges } from '@/lib/domain/admin/audit';
import {
  securitySchema,
  toSecurityForm,
  typedSecuritySchema,
} from '@/lib/domain/admin/security-form';
import { applyEdit, editSchema } from '@/lib/domain/edit';
import { isIdle, type Session } from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import { readWhole } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { command, NO_INPUT, query } from '../operation';
import { readSecurity } from '../session/policy';
import { audit } from './audit';

export const getSecurity = query({
  access: 'owner',
  input: NO_INPUT,
  run: ({ tables }) => readSecurity(tables),
  topics: () => ['settings'],
});

/** Returns the form as it is now saved. */
export const saveSecurity = command({
  access: 'owner',
  input: editSchema(typedSecuritySchema),
  async run(context, edit) {
    const { tables } = context;
    const settings = await readSecurity(tables);
    const changes = parseInput(securitySchema, applyEdit(edit, toSecurityForm(settings)));
    // A longer timeout must not bring back sessions that have run out.
    const at = now();
    const sessions = await readWhole(tables, 'sessions');
    const needsCodes = changes.twoFactorAuth && !settings.twoFactorAuth;
    const lacksCode = ({ role, token }: Session): boolean =>
      needsCodes && role === 'staff' && token !== context.caller.token;
    await tables.delete(
      'sessions',
      sessions.filter(
        (session) => isIdle(session, settings.sessionTimeout, at) || lacksCode(session),
      ),
    );
    await tables.put('settings', { ...settings, ...changes, key: 'security' });
    await audit(context, 'save-settings', { changes: settingChanges(settings, changes) });
    return toSecurityForm({ ...settings, ...changes });
  },
});

/** A hosted shop starts with listings reviewed, also on rows that came from a demo or a browser. */
export async function openShop(tables: Writer): Promise<void> {
  if (await tables.get('meta', 'opened')) return;
  await tables.put('meta', { key: 'opened', at: now() });
  await tables.put('settings', {
    ...(await readSecurity(tables)),
    reviewListings: true,
    key: 'security',
  });
}
