import { totalsOf } from '@/lib/domain/admin/analytics';
import type { AuditDetails } from '@/lib/domain/admin/moderation';
import { awaitsReview, isAvailable } from '@/lib/domain/catalog/catalog-entry';
import type { SearchTerm } from '@/lib/domain/catalog/search';
import type { Ore } from '@/lib/domain/money';
import { isSale } from '@/lib/domain/orders/parcel';
import { mapPage, type Page } from '@/lib/domain/paging';
import { sortedEntries } from '@/lib/storage/browser/search-index';
import { findPerson } from '../account/people';
import type { Token } from '../actor';
import { readAsAdmin } from './guard';
import { findOpenCases } from './reports';

const TERMS_SHOWN = 10;

export interface Overview {
  users: number;
  activeListings: number;
  orders: number;
  revenue: Ore;
  waiting: Record<
    'listings' | 'listingReports' | 'otherReports' | 'problems' | 'enquiries',
    number
  >;
  searches: Record<'top' | 'fruitless', SearchTerm[]>;
}

export async function getOverview(token: Token): Promise<Overview> {
  const entries = await sortedEntries('newest');
  return readAsAdmin(token, async (tables) => {
    const [accounts, parcels, reports] = await Promise.all([
      tables.all('accounts'),
      tables.all('parcels'),
      tables.where('reports', 'status', 'open'),
    ]);
    const { orders, revenue } = totalsOf(parcels.filter(isSale));
    const terms = (await tables.all('searchTerms')).sort((a, b) => b.count - a.count);
    const reportedIds = new Set(reports.map(({ targetId }) => targetId));
    return {
      users: accounts.length,
      activeListings: entries.filter(isAvailable).length,
      orders,
      revenue,
      searches: {
        top: terms.slice(0, TERMS_SHOWN),
        fruitless: terms.filter(({ hasResults }) => !hasResults).slice(0, TERMS_SHOWN),
      },
      waiting: {
        enquiries: await tables.count('contactMessages', 'status', 'open'),
        listings: entries.filter(awaitsReview).length,
        listingReports: entries.filter(({ id }) => reportedIds.has(id)).length,
        otherReports: (await findOpenCases(tables)).length,
        problems: parcels.filter(({ status }) => status === 'disputed').length,
      },
    };
  });
}

export function listAuditLog(token: Token, page: number): Promise<Page<AuditDetails>> {
  return readAsAdmin(token, async (tables) =>
    mapPage(await tables.page('auditLog', 'number', null, page), async (entry) => ({
      ...entry,
      username: (await findPerson(tables, entry.accountId ?? ''))?.username ?? null,
      title: (await tables.get('listings', entry.listingId ?? ''))?.title ?? null,
    })),
  );
}
