import { Failure } from '@/lib/domain/failure';
import { isRefunded } from '@/lib/domain/orders/parcel-status';
import { balanceOf, owedToBuyer, sumsOf } from '@/lib/domain/payments/ledger';
import type { ProviderName } from '@/lib/domain/payments/provider';
import type { Reader } from '@/lib/storage/store';
import type { Setup } from '../operation';
import { findParcelsOf } from './own-rows';

/** Where real money has moved, an account stays until nobody is owed anything through it. */
export async function requireTradeSettled(
  tables: Reader,
  { gateway }: Setup,
  accountId: string,
): Promise<void> {
  // Stripe's test mode counts while the shop runs on it, so that an operator can try this out.
  const counted: ProviderName[] = ['stripe', gateway?.name ?? 'stripe'];
  const isCounted = ({ provider }: { provider: ProviderName }): boolean =>
    counted.includes(provider);

  const parcels = (await findParcelsOf(tables, accountId)).filter(isCounted);
  const checkouts = (await tables.find('checkouts', 'buyerId', [accountId])).filter(isCounted);
  const open = parcels.filter(
    (parcel) =>
      parcel.paymentHold === 'chargeback' || !(parcel.status === 'completed' || isRefunded(parcel)),
  );
  const count = open.length + checkouts.filter(({ failure }) => !failure).length;
  if (count > 0) throw new Failure('trade-open', { count });

  for (const { id, orderId, sellerId } of parcels) {
    const entries = await tables.find('ledger', 'orderId', [orderId]);
    const own = sumsOf(entries.filter(({ parcelId }) => parcelId === id));
    const isSettled =
      sellerId === accountId
        ? balanceOf(own, 'held') === 0 && balanceOf(own, 'due') === 0
        : owedToBuyer(sumsOf(entries)) <= 0;
    if (!isSettled) throw new Failure('balance-open');
  }
}
