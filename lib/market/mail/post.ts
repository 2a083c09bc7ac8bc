import { newId } from '@/lib/crypto/web-crypto';
import type { Account } from '@/lib/domain/account/account';
import { wants, type Letter, type Recipient } from '@/lib/domain/mail/letter';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import { schedule } from '../jobs/queue';

type Draft = Omit<Letter, 'at' | 'to'>;

/** To the account's address, if that is confirmed and the member wants such letters. */
export async function post(tables: Writer, account: Account, draft: Draft): Promise<void> {
  if (!wants(account.mailing, draft.kind)) return;
  const letter = { ...draft, at: now() };
  await schedule(tables, 'mail', newId(), { accountId: account.id, letter });
}

export function postTo(tables: Writer, to: Recipient, draft: Draft): Promise<void> {
  return schedule(tables, 'mail', newId(), { letter: { ...draft, at: now(), to } });
}

/** To the address that an account has now, although it is about to lose it. */
export async function postFarewell(
  tables: Writer,
  { email, mailing }: Account,
  kind: 'email-changed' | 'deleted',
): Promise<void> {
  if (mailing) await postTo(tables, { address: email, language: mailing.language }, { kind });
}
