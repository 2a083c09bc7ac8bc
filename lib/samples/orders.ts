import type { Account } from '@/lib/domain/account/account';
import type { Listing } from '@/lib/domain/catalog/listing';
import type { Parcel, ParcelEvent } from '@/lib/domain/orders/parcel';
import { composeOrder, type ComposedOrder } from '@/lib/domain/orders/purchase';
import type { Review } from '@/lib/domain/orders/review';
import { addTime, DAY, HOUR, type Instant } from '@/lib/domain/time';
import { sampleId } from './ids';
import type { SampleUsername } from './people';

type Sale = [daysAgo: number, product: number, buyer: SampleUsername, stars?: number];

/** A year of trade. How far a parcel has come follows from its age. */
const SALES: Sale[] = [
  [352, 6, 'vintagevind', 5],
  [338, 10, 'kvallsro', 5],
  [321, 9, 'bokhyllan', 4],
  [309, 7, 'midnattssol', 5],
  [296, 12, 'lera_och_eld', 5],
  [281, 8, 'kvallsro', 4],
  [266, 11, 'sadelmakaren', 4],
  [250, 10, 'vintagevind', 4],
  [243, 6, 'midnattssol', 5],
  [228, 9, 'lera_och_eld', 5],
  [212, 7, 'vintagevind', 5],
  [197, 15, 'demo_buyer', 5],
  [184, 12, 'bokhyllan', 4],
  [170, 10, 'sadelmakaren', 5],
  [158, 8, 'midnattssol', 5],
  [141, 11, 'vintagevind', 5],
  [133, 6, 'kvallsro', 4],
  [119, 9, 'sadelmakaren', 5],
  [104, 10, 'midnattssol', 5],
  [96, 7, 'kvallsro', 4],
  [83, 12, 'vintagevind', 5],
  [70, 5, 'lera_och_eld', 4],
  [62, 11, 'bokhyllan', 3],
  [51, 4, 'sadelmakaren', 5],
  [44, 8, 'lera_och_eld', 4],
  [35, 3, 'kvallsro', 5],
  [28, 3, 'bokhyllan', 4],
  [21, 2, 'midnattssol', 5],
  [16, 9, 'vintagevind', 5],
  [10, 1, 'lera_och_eld', 5],
  [5, 3, 'demo_buyer'],
  [2, 12, 'demo_buyer'],
  [1, 6, 'bokhyllan'],
];

const REVIEW_TEXTS = [
  'Plain box, careful wrapping, and exactly as described.',
  'Lovelier than in the pictures. Sent the next morning.',
  '',
  'Quick answers and nothing on the parcel to give it away.',
  'Good quality. I would buy from this seller again.',
];

const JOURNEY = [
  { status: 'shipped', afterDays: 1.5, by: 'seller' },
  { status: 'delivered', afterDays: 4, by: 'buyer' },
  { status: 'completed', afterDays: 7, by: 'buyer' },
] as const;

function advance(parcel: Parcel, today: Instant, number: number): Parcel {
  const events: ParcelEvent[] = JOURNEY.map(({ status, afterDays, by }) => ({
    status,
    at: addTime(parcel.createdAt, afterDays * DAY),
    by,
    note: '',
  })).filter((event) => event.at < today);
  const status = events.at(-1)?.status;
  if (!status) return parcel;
  const tracking = { carrier: 'postnord', number: `SAMPLE${4100 + number}SE` } as const;
  return { ...parcel, status, tracking, history: [...parcel.history, ...events] };
}

export function sampleOrders(
  today: Instant,
  accounts: Account[],
  listings: Listing[],
): (ComposedOrder & { reviews: Review[] })[] {
  return SALES.map(([daysAgo, product, username, stars], number) => {
    const listing = listings[product - 1];
    const buyer = accounts.find((account) => account.username === username);
    const seller = accounts.find((account) => account.id === listing?.sellerId);
    if (!listing || !buyer || !seller) throw new Error(`Sample sale ${number} names no row`);

    let rowsMade = 0;
    const newId = (): string => sampleId(2 + rowsMade++, number);
    const composed = composeOrder({
      id: newId(),
      provider: 'test-cards',
      paymentReference: null,
      buyerId: buyer.id,
      createdAt: addTime(today, -daysAgo * DAY - (number % 7) * HOUR),
      card: { brand: 'visa', last4: '4242' },
      shippingAddress: {
        name: 'Sample data',
        email: buyer.email,
        address: `Exempelgatan ${number + 1}`,
        postalCode: '11455',
        city: 'Stockholm',
        country: 'Sweden',
      },
      items: [{ listing, seller, quantity: 1, unitPrice: listing.price, offerId: null }],
      newId,
    });

    const parcels = composed.parcels.map((parcel) =>
      advance({ ...parcel, clockFrom: null }, today, number),
    );
    const text = REVIEW_TEXTS[number % REVIEW_TEXTS.length] ?? '';
    const reviews = parcels.flatMap(({ id, sellerId, buyerId, createdAt }) =>
      stars
        ? [{ parcelId: id, sellerId, buyerId, stars, text, createdAt: addTime(createdAt, 8 * DAY) }]
        : [],
    );
    return { ...composed, parcels, reviews };
  });
}
