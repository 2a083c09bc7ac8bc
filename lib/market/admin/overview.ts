import { pick } from '@/lib/domain/pick';
import { NO_INPUT, query } from '../operation';
import { countOpenChargebacks } from './money';

const TERMS_SHOWN = 10;

export const getOverview = query({
  access: 'staff',
  input: NO_INPUT,
  async run({ tables }) {
    const totals = await tables.countTotals();
    return {
      ...pick(totals, 'users', 'activeListings', 'orders', 'revenue'),
      waiting: {
        listings: totals.pendingListings,
        listingReports: totals.reportedListings,
        otherReports: (await tables.pageReportCases(1)).total,
        problems: (await tables.pageProblemOrders(1)).total,
        chargebacks: await countOpenChargebacks(tables),
        failingJobs: await tables.count('jobs', 'failingSince', []),
        ledgerChecks: (await tables.getMany('meta', ['restored'])).length,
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
    'staff:inbox',
    'staff:searches',
  ],
});
