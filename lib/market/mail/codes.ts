import { checksum } from '@/lib/backup/cipher';
import { newId } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import {
  CODE_GUESSES,
  CODE_MINUTES,
  isCodeAllowed,
  mailboxOf,
  newCode,
  type CodeClaim,
  type MailedCode,
} from '@/lib/domain/mail/code';
import type { Recipient } from '@/lib/domain/mail/letter';
import { addTime, DAY, MINUTE, now } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import type { Setup } from '../operation';
import { postTo } from './post';

export function requireMail({ sendMail }: Setup): void {
  if (!sendMail) throw new Failure('mail-off');
}

/** What the codes for an address are counted under, whether or not it has an account. */
export async function counterFor(setup: Setup, email: string): Promise<string> {
  requireMail(setup);
  return `mail:${await checksum(mailboxOf(email))}`;
}

/** For letters to an address that nobody has confirmed. Counts one, or says that it has had enough. */
export async function takeMailTurn(tables: Writer, counter: string): Promise<boolean> {
  const at = Date.now();
  if (!isCodeAllowed((await tables.get('throttles', counter))?.times ?? [], at)) return false;
  await tables.addToThrottle(counter, at, DAY);
  return true;
}

/** Past the limit it sends nothing and says nothing, since a refusal would show who has had letters. */
export async function sendCode(
  tables: Writer,
  { to, counter, ticket, code }: MailedCode,
): Promise<boolean> {
  if (!to || !(await takeMailTurn(tables, counter))) return false;
  await postTo(tables, to, { kind: code ? 'code' : 'address-taken', ticket });
  return true;
}

interface CodeRequest {
  counter: string;
  to: Recipient | null;
  /** Null where there is nothing to grant. The ticket then behaves the same, but no code fits it. */
  claim: CodeClaim | null;
}

/** Gives the ticket that the code is to be typed with. */
export async function issueCode(tables: Writer, request: CodeRequest): Promise<string> {
  const mailed = {
    ...request,
    ticket: newId(),
    code: request.claim && newCode(),
    guessesLeft: CODE_GUESSES,
    expiresAt: addTime(now(), CODE_MINUTES * MINUTE),
  };
  // A code that nobody was sent could only be guessed at, without end.
  const isSent = await sendCode(tables, mailed);
  await tables.add('codes', isSent ? mailed : { ...mailed, to: null, claim: null, code: null });
  return mailed.ticket;
}

export async function findLiveCode(tables: Reader, ticket: string): Promise<MailedCode | null> {
  const mailed = await tables.get('codes', ticket);
  return mailed && mailed.guessesLeft > 0 && mailed.expiresAt > now() ? mailed : null;
}

/** For a command's `prepare`. Every guess is spent first, so that those made side by side count. */
export async function checkCode(
  { store }: Setup,
  { ticket, code }: { ticket: string; code: string },
): Promise<void> {
  const mailed = await store.write(async (tables) => {
    const live = await findLiveCode(tables, ticket);
    if (!live) throw new Failure('code-expired');
    await tables.put('codes', { ...live, guessesLeft: live.guessesLeft - 1 });
    return live;
  });
  const count = mailed.guessesLeft - 1;
  if (mailed.code !== code) throw new Failure(count > 0 ? 'code-wrong' : 'code-expired', { count });
}

/** Uses up a code that has been checked, and gives what it grants to which address. */
export async function redeemCode<Purpose extends CodeClaim['purpose']>(
  tables: Writer,
  ticket: string,
  purpose: Purpose,
): Promise<Recipient & CodeClaim & { purpose: Purpose }> {
  const mailed = await tables.get('codes', ticket);
  if (!mailed?.to || mailed.claim?.purpose !== purpose) throw new Failure('code-expired');
  await tables.delete('codes', mailed);
  return { ...mailed.to, ...(mailed.claim as CodeClaim & { purpose: Purpose }) };
}
