import { loginKey, type Account } from '@/lib/domain/account/account';
import type { Offer } from '@/lib/domain/messages/offer';
import type { Parcel } from '@/lib/domain/orders/parcel';
import type { Review } from '@/lib/domain/orders/review';
import type { ContactMessage } from '@/lib/domain/support/contact';
import type { Reader } from '@/lib/storage/store';

// The rows that name an account on either side, which its download and its erasure both need.

export async function findParcelsOf(tables: Reader, id: string): Promise<Parcel[]> {
  return [
    ...(await tables.find('parcels', 'buyerId', [id])),
    ...(await tables.find('parcels', 'sellerId,createdAt', [id])),
  ];
}

export async function findReviewsOf(tables: Reader, id: string): Promise<Review[]> {
  return [
    ...(await tables.find('reviews', 'buyerId', [id])),
    ...(await tables.find('reviews', 'sellerId,createdAt', [id])),
  ];
}

export async function findOffersOf(tables: Reader, id: string): Promise<Offer[]> {
  return [
    ...(await tables.find('offers', 'buyerId,listingId', [id])),
    ...(await tables.find('offers', 'sellerId', [id])),
  ];
}

/** Also what was sent while signed out, from the account's address. */
export async function findEnquiriesOf(
  tables: Reader,
  { id, email }: Account,
): Promise<ContactMessage[]> {
  const fromAddress = await tables.find('contactMessages', 'emailKey', [loginKey(email)]);
  return [
    ...(await tables.find('contactMessages', 'accountId', [id])),
    ...fromAddress.filter(({ accountId }) => accountId !== id),
  ];
}
