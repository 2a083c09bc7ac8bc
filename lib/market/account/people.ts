import { toPerson, toSeller, type Person, type Seller } from '@/lib/domain/account/account';
import { ratingOf } from '@/lib/domain/orders/review';
import type { Reader } from '@/lib/storage/browser/rows';

/** Null when the account has been erased. */
export async function findPerson(tables: Reader, accountId: string): Promise<Person | null> {
  const account = await tables.get('accounts', accountId);
  return account ? toPerson(account) : null;
}

export async function findSeller(tables: Reader, accountId: string): Promise<Seller | null> {
  const [account, reviews] = await Promise.all([
    tables.get('accounts', accountId),
    tables.where('reviews', 'sellerId', accountId),
  ]);
  return account ? toSeller(account, ratingOf(reviews)) : null;
}
