import { sumCases } from '@/lib/domain/moderation/desk';
import { pick } from '@/lib/domain/pick';
import { countCases } from '../moderation/queue';
import { NO_INPUT, query } from '../operation';
import { countOpenChargebacks } from './money';

const TERMS_SHOWN = 10;

export const getOverview = query({
  access: 'staff',
  input: NO_INPUT,
  async run({ tables, actor }) {
    const isOwner = actor.role === 'owner';
    const totals = await tables.countTotals();
    return {
      ...pick(totals, 'users', 'activeListings', 'orders'),
      revenue: isOwner ? totals.revenue : null,
      waiting: {
        cases: sumCases(await countCases(tables)),
        listings: totals.pendingListings,
        listingReports: totals.reportedListings,
        otherReports: (await tables.pageReportCases(1)).total,
        problems: (await tables.pageProblemOrders(1)).total,
        chargebacks: isOwner ? await countOpenChargebacks(tables) : 0,
        failingJobs: isOwner ? await tables.count('jobs', 'failingSince', []) : 0,
        ledgerChecks: isOwner ? (await tables.getMany('meta', ['restored'])).length : 0,
        enquiries: await tables.count('contactMessages', 'status,createdAt', ['open']),
      },
      searches: {
        top: await tables.listSearchTerms('top', TERMS_SHOWN),
        fruitless: await tables.listSearchTerms('fruitless', TERMS_SHOWN),
      },
    };
  },
  topics: () => [
    'staff:users',
    'staff:listings',
    'staff:orders',
    'staff:money',
    'staff:reports',
    'staff:decisions',
    'staff:inbox',
    'staff:searches',
  ],
});
