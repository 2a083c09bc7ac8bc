import * as v from 'valibot';
import { hashPassword } from '@/lib/crypto/passwords';
import { Failure } from '@/lib/domain/failure';
import { parseInput, problem } from '@/lib/domain/validation';
import { deleteDatabase } from '@/lib/storage/browser/connection';
import { write } from '@/lib/storage/browser/transaction';
import { GUEST } from './actor';
import { checkSecret } from './session/attempts';

// What whoever holds the device may do, with no session.

const pinSchema = v.pipe(v.string(), v.trim(), v.regex(/^\d{4,8}$/, problem('pin-invalid')));

export async function hashPin(pin: string): Promise<string> {
  return hashPassword(parseInput(pinSchema, pin));
}

export async function requirePin(pin: string, hash: string): Promise<void> {
  if (!(await checkSecret('pin', pin.trim(), hash))) throw new Failure('wrong-pin');
}

/** Guests too, in that their cart is emptied. */
export function signOutEveryone(): Promise<void> {
  return write(async (tables) => {
    await tables.deleteWhere('cartLines', 'ownerId', GUEST);
    const sessions = await tables.all('sessions');
    await Promise.all(sessions.map(({ token }) => tables.delete('sessions', token)));
  });
}

export function eraseDatabase(): Promise<void> {
  return deleteDatabase();
}
