import type { Account } from '@/lib/domain/account/account';
import type { UserRow, UserSort } from '@/lib/domain/admin/moderation';
import { fold, wordMatcher } from '@/lib/domain/catalog/search';
import { Failure } from '@/lib/domain/failure';
import { paginate, type Page } from '@/lib/domain/paging';
import { newestFirst } from '@/lib/domain/time';
import { paragraphs, parseInput } from '@/lib/domain/validation';
import type { Reader, Writer } from '@/lib/storage/browser/rows';
import { sortedEntries } from '@/lib/storage/browser/search-index';
import { listingRow } from '@/lib/storage/listing-row';
import { eraseAccount } from '../account/erasure';
import type { Token } from '../actor';
import { audit, readAsAdmin, writeAsAdmin } from './guard';
import { closeReports } from './report-outcomes';

const ORDERINGS: Record<UserSort, (a: UserRow, b: UserRow) => number> = {
  newest: newestFirst,
  oldest: (a, b) => newestFirst(b, a),
  username: (a, b) => a.username.localeCompare(b.username, 'sv'),
  purchases: (a, b) => b.totalPurchases - a.totalPurchases,
  listings: (a, b) => b.totalListings - a.totalListings,
};

function tally(ids: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

export async function listUsers(
  token: Token,
  filter: { searchQuery: string; sortBy: UserSort },
  page: number,
): Promise<Page<UserRow>> {
  const entries = await sortedEntries('newest');
  const listings = tally(
    entries.filter(({ status }) => status !== 'draft').map(({ sellerId }) => sellerId),
  );
  const hasWords = wordMatcher(filter.searchQuery);

  return readAsAdmin(token, async (tables) => {
    const purchases = tally((await tables.all('orders')).map(({ buyerId }) => buyerId));
    const users = (await tables.all('accounts'))
      .filter(({ username, email }) => hasWords(fold(`${username} ${email}`)))
      .map(({ id, username, email, createdAt, status, suspensionReason }) => ({
        id,
        username,
        email,
        createdAt,
        status,
        suspensionReason,
        totalPurchases: purchases.get(id) ?? 0,
        totalListings: listings.get(id) ?? 0,
      }));
    return paginate(users.sort(ORDERINGS[filter.sortBy]), page);
  });
}

async function requireAccount(tables: Reader, id: string): Promise<Account> {
  const account = await tables.get('accounts', id);
  if (!account) throw new Failure('gone');
  return account;
}

async function setStatus(
  tables: Writer,
  id: string,
  status: Account['status'],
  suspensionReason: string,
): Promise<void> {
  const listings = await tables.where('listings', 'sellerId', id);
  await tables.putAll({
    accounts: [{ ...(await requireAccount(tables, id)), status, suspensionReason }],
    listings: listings.map((listing) =>
      listingRow({ ...listing, sellerSuspended: status === 'suspended' }),
    ),
  });
}

/** Also settles the open reports on the seller, and on `overTargetId` if that was the cause. */
export function suspendUser(
  token: Token,
  accountId: string,
  reason: string,
  overTargetId?: string,
): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    await setStatus(tables, accountId, 'suspended', parseInput(paragraphs(), reason));
    await tables.deleteWhere('sessions', 'accountId', accountId);
    const reports = await tables.where('reports', 'subjectId', accountId);
    await closeReports(
      tables,
      reports.filter(({ targetId }) => targetId === accountId || targetId === overTargetId),
      'upheld',
    );
    await audit(tables, 'suspend-user', { accountId });
  });
}

export function activateUser(token: Token, accountId: string): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    await setStatus(tables, accountId, 'active', '');
    await audit(tables, 'activate-user', { accountId });
  });
}

export function deleteUser(token: Token, accountId: string): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    await closeReports(tables, await tables.where('reports', 'subjectId', accountId), 'upheld');
    await eraseAccount(tables, await requireAccount(tables, accountId));
    await audit(tables, 'delete-user', { accountId });
  });
}
