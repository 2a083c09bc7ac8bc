import {
  securitySchema,
  toSecurityForm,
  typedSecuritySchema,
} from '@/lib/domain/admin/security-form';
import { applyEdit, editSchema } from '@/lib/domain/edit';
import { isIdle } from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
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

/** Returns the form as it is now saved. */
export const saveSecurity = command({
  access: 'staff',
  input: editSchema(typedSecuritySchema),
  async run(context, edit) {
    const { tables } = context;
    const settings = await readSecurity(tables);
    const changes = parseInput(securitySchema, applyEdit(edit, toSecurityForm(settings)));
    // A longer timeout must not bring back sessions that have run out.
    const at = now();
    const sessions = await readWhole(tables, 'sessions');
    await tables.delete(
      'sessions',
      sessions.filter((session) => isIdle(session, settings.sessionTimeout, at)),
    );
    await tables.put('settings', { ...settings, ...changes, key: 'security' });
    await audit(context, 'save-settings');
    return toSecurityForm({ ...settings, ...changes });
  },
});
