import * as v from 'valibot';
import { addMonths, startOfStockholmDay } from '@/lib/domain/calendar';
import { whereShareIs } from '@/lib/domain/payments/parcel-books';
import { monthField, statementOf } from '@/lib/domain/payments/statement';
import { NO_INPUT, query } from '../operation';
import { currentProvider } from './providers';

// Only the running provider's money is shown, so that test orders never pass for real ones.

export const getPayouts = query({
  access: 'member',
  input: NO_INPUT,
  async run({ tables, actor, setup }) {
    const provider = currentProvider(setup);
    const payee = await tables.get('payees', [actor.id, provider]);
    const begun = payee?.isReady ? 'ready' : 'begun';
    return {
      ...whereShareIs(await tables.sumLedger([provider], actor.id)),
      account: setup.gateway ? (payee ? begun : 'none') : 'not-needed',
    } as const;
  },
  topics: ({ actor }) => [`payouts:${actor.id}`],
});

export const getStatement = query({
  access: 'member',
  input: v.strictObject({ month: monthField }),
  async run({ tables, actor, setup }, { month }) {
    const provider = currentProvider(setup);
    const from = startOfStockholmDay(`${month}-01`);
    const end = startOfStockholmDay(`${addMonths(month, 1)}-01`);
    const found = await tables.find('ledger', 'sellerId,createdAt', [actor.id, { from }]);
    const since = found.filter((entry) => entry.provider === provider);
    return statementOf(
      await tables.sumLedger([provider], actor.id),
      since.filter(({ createdAt }) => createdAt < end),
      since.filter(({ createdAt }) => createdAt >= end),
    );
  },
  topics: ({ actor }) => [`payouts:${actor.id}`],
});
