import { sellerFactsOf, type Account } from '@/lib/domain/account/account';
import type { Listing } from '@/lib/domain/catalog/listing';
import { kronor } from '@/lib/domain/money';
import { addTime, DAY, type Instant } from '@/lib/domain/time';
import type { Row } from '@/lib/storage/tables/tables';
import { accountId } from './people';
import { SAMPLE_PRODUCTS } from './products';

const WAITING_FOR_APPROVAL = 2;

export function sampleListings(today: Instant, accounts: Account[]): Listing[] {
  return SAMPLE_PRODUCTS.map(({ seller, sek, drawings, daysListed, views, ...content }, index) => {
    const createdAt = addTime(today, -daysListed * DAY);
    const account = accounts.find(({ username }) => username === seller);
    return {
      brand: '',
      size: '',
      colour: '',
      material: '',
      sealed: false,
      vatRate: content.category === 'books-media' ? '6' : '25',
      manufacturer: '',
      safety: '',
      ...content,
      id: String(index + 1),
      sellerId: accountId(seller),
      sku: '',
      group: '',
      leadId: String(index + 1),
      price: kronor(sek),
      location: account?.city ?? '',
      images: drawings.map((name) => `sample:${name}` as const),
      status: index < WAITING_FOR_APPROVAL ? 'pending' : 'approved',
      rejectionReason: '',
      flags: [],
      hiddenBy: null,
      markedSold: false,
      sellerSuspended: false,
      ...(account ? sellerFactsOf(account) : { sellerName: '', sellerAway: false }),
      createdAt,
      updatedAt: createdAt,
    };
  });
}

export function sampleViewTotals(): Row<'viewTotals'>[] {
  return SAMPLE_PRODUCTS.map(({ views }, index) => ({
    listingId: String(index + 1),
    count: views,
  }));
}

/** Each product's views, spread over about one day a month since it was listed. */
export function sampleDailyViews(today: Instant): Row<'dailyViews'>[] {
  return SAMPLE_PRODUCTS.flatMap(({ views, daysListed }, index) => {
    const days = Math.ceil((daysListed - index) / 30);
    return Array.from({ length: days }, (_, month) => ({
      day: addTime(today, -(month * 30 + index + 1) * DAY).slice(0, 10),
      listingId: String(index + 1),
      count: Math.floor(views / days) + (month === 0 ? views % days : 0),
    }));
  });
}

export function sampleLikes(
  today: Instant,
  accounts: Account[],
  listings: Listing[],
): Row<'likes'>[] {
  const fans = accounts.filter(({ username }) => !username.startsWith('demo_'));
  return listings.flatMap((listing, index) =>
    fans
      .filter((fan) => fan.id !== listing.sellerId)
      .slice(0, 2 + ((index * 5) % 7))
      .map((fan) => ({
        accountId: fan.id,
        listingId: listing.id,
        createdAt: addTime(today, -DAY),
      })),
  );
}
