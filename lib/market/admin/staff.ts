import * as v from 'valibot';
import { hashPassword } from '@/lib/crypto/passwords';
import { newId } from '@/lib/crypto/web-crypto';
import { loginKey } from '@/lib/domain/account/account';
import { newPasswordField, usernameField } from '@/lib/domain/account/account-forms';
import { Failure } from '@/lib/domain/failure';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import type { Store } from '@/lib/storage/store';

const newStaffSchema = v.strictObject({ username: usernameField, password: newPasswordField });

/** Not an operation: only whoever can run the server's command may make staff. */
export async function addOwner(
  store: Store,
  given: { username: string; password: string },
): Promise<void> {
  const { username, password } = parseInput(newStaffSchema, given);
  const passwordHash = await hashPassword(password);
  await store.write(async (tables) => {
    if ((await tables.count('staff', 'usernameKey', [loginKey(username)])) > 0)
      throw new Failure('username-taken');
    await tables.put('staff', {
      id: newId(),
      username,
      role: 'owner',
      passwordHash,
      createdAt: now(),
    });
  });
}
