import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import { ore } from '@/lib/domain/money';
import { mapPage } from '@/lib/domain/paging';
import { balanceOf, feesOf, owedToBuyer } from '@/lib/domain/payments/ledger';
import { whereShareIs } from '@/lib/domain/payments/parcel-books';
import { refundSchema } from '@/lib/domain/payments/refund';
import { pick } from '@/lib/domain/pick';
import { reasonField } from '@/lib/domain/text-fields';
import { pageField } from '@/lib/domain/validation';

import type { Reader } from '@/lib/storage/store';
import { command, NO_INPUT, query } from '../operation';
import { applyRefund } from '../orders/refunds';
import { checkAgainst } from '../payments/ledger-check';
import { askGateway, currentProvider } from '../payments/providers';
import { resumeMoney } from '../payments/restore';
import { audit } from './audit';

/** The running provider's, so that test orders never pass for real ones. */
export const getMoney = query({
  access: 'owner',
  input: NO_INPUT,
  async run({ tables, setup }) {
    const provider = currentProvider(setup);
    const sums = await tables.sumLedger([provider]);
    const costs = ore(-balanceOf(sums, 'costs'));
    const losses = ore(-balanceOf(sums, 'losses'));
    return {
      provider,
      ...whereShareIs(sums),
      owedToBuyers: owedToBuyer(sums),
      withdrawn: sums.withdrawal,
      contested: ore(-balanceOf(sums, 'contested')),
      atProvider: ore(-balanceOf(sums, 'provider')),
      ...{ fees: feesOf(sums), costs, losses, earned: ore(feesOf(sums) - costs - losses) },
      fromBank: balanceOf(sums, 'bank'),
      restoredAt: (await tables.get('meta', 'restored'))?.at ?? null,
    };
  },
  topics: () => ['staff:orders', 'staff:money'],
});

export const refundParcel = command({
  access: 'owner',
  input: v.strictObject({ ...refundSchema.entries, reason: reasonField }),
  async run(context, form) {
    const parcel = await context.tables.get('parcels', form.parcelId);
    if (!parcel) throw new Failure('gone');
    await applyRefund(context.tables, parcel, 'admin', form);
    await audit(context, 'refund-parcel', {
      ...{ referenceId: parcel.orderId, accountId: parcel.sellerId, reason: form.reason },
    });
  },
});

export async function countOpenChargebacks(tables: Reader): Promise<number> {
  const [all = 0, won = 0, lost = 0] = await Promise.all(
    (['chargeback', 'chargeback-won', 'chargeback-lost'] as const).map((kind) =>
      tables.count('ledger', 'kind,createdAt', [kind]),
    ),
  );
  return all - won - lost;
}

export const listChargebacks = query({
  access: 'owner',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables }, { page }) =>
    mapPage(await tables.page('ledger', 'kind,createdAt', ['chargeback'], page), async (entry) => {
      const [closing] = await tables.getMany('ledger', [`${entry.id}:won`, `${entry.id}:lost`]);
      const outcome = closing?.kind === 'chargeback-lost' ? 'lost' : 'won';
      return {
        ...pick(entry, 'id', 'orderId', 'amount', 'createdAt'),
        state: closing ? outcome : 'open',
      } as const;
    }),
  topics: () => ['staff:orders'],
});

/** After a restore, money moves again once this finds no difference, or the staff accept them. */
export const checkLedger = command({
  access: 'owner',
  input: v.strictObject({ acceptsDifferences: v.optional(v.boolean(), false) }),
  prepare: ({ setup }) => askGateway(setup, (gateway) => checkAgainst(setup.store, gateway)),
  async run(context, { acceptsDifferences }, check) {
    const isClean = check.differenceCount === 0;
    if (isClean || acceptsDifferences) await resumeMoney(context.tables);
    await audit(context, !isClean && acceptsDifferences ? 'accept-differences' : 'check-ledger');
    return check;
  },
});
