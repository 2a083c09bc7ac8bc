import { securitySchema } from '@/lib/domain/admin/security';
import { isIdle } from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import { readWhole } from '@/lib/storage/helpers';
import { command, NO_INPUT, query } from '../operation';
import { readSecurity } from '../session/policy';
import { audit } from './audit';

export const getSecurity = query({
  access: 'staff',
  input: NO_INPUT,
  run: ({ tables }) => readSecurity(tables),
  topics: () => ['settings'],
});

export const saveSecurity = command({
  access: 'staff',
  input: securitySchema,
  async run(context, changes) {
    const { tables } = context;
    const settings = await readSecurity(tables);
    // A longer timeout must not bring back sessions that have run out.
    const at = now();
    const sessions = await readWhole(tables, 'sessions');
    await tables.delete(
      'sessions',
      sessions.filter((session) => isIdle(session, settings.sessionTimeout, at)),
    );
    await tables.put('settings', { ...settings, ...changes, key: 'security' });
    await audit(context, 'save-settings');
  },
});
