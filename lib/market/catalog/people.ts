import {
  SELLER_FIELDS,
  toPerson,
  toSeller,
  type Person,
  type Seller,
} from '@/lib/domain/account/account';
import type { ModeratedPerson } from '@/lib/domain/admin/moderation';
import { ratingOf } from '@/lib/domain/orders/review';
import type { Topic } from '@/lib/domain/topic';
import type { Reader } from '@/lib/storage/store';

/** Null when the account has been erased. */
export async function findPerson(tables: Reader, accountId: string): Promise<Person | null> {
  const account = await tables.get('accounts', accountId);
  return account ? toPerson(account) : null;
}

/** For staff only. */
export async function findModeratedPerson(
  tables: Reader,
  accountId: string,
): Promise<ModeratedPerson | null> {
  const account = await tables.get('accounts', accountId);
  return account ? { ...toPerson(account), isSuspended: account.status === 'suspended' } : null;
}

/** Without those whose accounts have been erased. */
export async function findSellers(tables: Reader, ids: string[]): Promise<Seller[]> {
  const [accounts, ratings] = await Promise.all([
    tables.getParts('accounts', ids, SELLER_FIELDS),
    tables.readRatings(ids),
  ]);
  return accounts.map((account) =>
    toSeller(account, ratings[ids.indexOf(account.id)] ?? ratingOf(0, 0)),
  );
}

/** What an answer that shows these people depends on. */
export function personTopics(people: ({ id: string } | null)[]): Topic[] {
  return people.flatMap((person): Topic[] => (person ? [`person:${person.id}`] : []));
}
