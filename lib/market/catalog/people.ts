import {
  toPerson,
  toSeller,
  type Account,
  type Person,
  type Seller,
} from '@/lib/domain/account/account';
import { ratingOf } from '@/lib/domain/orders/review';
import type { Topic } from '@/lib/domain/topic';
import type { Reader } from '@/lib/storage/store';

/** Null when the account has been erased. */
export async function findPerson(tables: Reader, accountId: string): Promise<Person | null> {
  const account = await tables.get('accounts', accountId);
  return account ? toPerson(account) : null;
}

export async function toSellers(tables: Reader, accounts: Account[]): Promise<Seller[]> {
  const ratings = await tables.readRatings(accounts.map(({ id }) => id));
  return accounts.map((account, index) => toSeller(account, ratings[index] ?? ratingOf(0, 0)));
}

/** What an answer that shows these people depends on. */
export function personTopics(people: ({ id: string } | null)[]): Topic[] {
  return people.flatMap((person): Topic[] => (person ? [`person:${person.id}`] : []));
}
