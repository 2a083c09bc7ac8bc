import {
  securitySchema,
  type SecurityForm,
  type SecuritySettings,
} from '@/lib/domain/admin/security';
import { parseInput } from '@/lib/domain/validation';
import type { Token } from '../actor';
import { isIdle, readSecurity } from '../policy';
import { audit, readAsAdmin, writeAsAdmin } from './guard';

export function getSecurity(token: Token): Promise<SecuritySettings> {
  return readAsAdmin(token, readSecurity);
}

export function saveSecurity(token: Token, form: SecurityForm): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    // A longer timeout must not bring back sessions that have run out.
    for (const session of await tables.all('sessions')) {
      if (await isIdle(tables, session)) await tables.delete('sessions', session.token);
    }
    await tables.put('settings', {
      ...(await readSecurity(tables)),
      ...parseInput(securitySchema, form),
      key: 'security',
    });
    await audit(tables, 'save-settings');
  });
}
