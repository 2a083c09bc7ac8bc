import type { MarketEvent, Notification } from '@/lib/domain/notifications/notification';
import type { Parcel } from '@/lib/domain/orders/parcel';
import type { Instant } from '@/lib/domain/time';
import { sampleId } from './ids';
import { accountId } from './people';

type Entry = MarketEvent & { accountId: string; createdAt: Instant };

function eventsOf({ buyerId, sellerId, orderId, subtotal: amount, history }: Parcel): Entry[] {
  return history.flatMap(({ status, at: createdAt }, step): Entry[] => {
    const toBuyer = { accountId: buyerId, personId: sellerId, orderId, createdAt };
    const toSeller = { accountId: sellerId, personId: buyerId, orderId, createdAt };
    return step === 0
      ? [
          { ...toBuyer, kind: 'order-placed', amount },
          { ...toSeller, kind: 'sale', amount },
        ]
      : [
          { ...toBuyer, kind: 'purchase-changed', status },
          { ...toSeller, kind: 'sale-changed', status },
        ];
  });
}

/** What the sample orders told the two accounts that can be signed in to. */
export function sampleNotifications(parcels: Parcel[]): Notification[] {
  const readers = [accountId('demo_buyer'), accountId('demo_seller')];
  return parcels
    .flatMap(eventsOf)
    .filter((entry) => readers.includes(entry.accountId))
    .map((entry, number) => ({ ...entry, id: sampleId(5, number), unreadBy: null }));
}
