import type { AuditEntry } from '@/lib/domain/admin/audit';
import type { Offer } from '@/lib/domain/messages/offer';
import type { Parcel } from '@/lib/domain/orders/parcel';
import type { ProblemCase } from '@/lib/domain/orders/problem-case';
import type { Reader } from '@/lib/storage/store';

// The rows that name an account on either side, which its download and its erasure both need.

export async function findParcelsOf(tables: Reader, id: string): Promise<Parcel[]> {
  return [
    ...(await tables.find('parcels', 'buyerId', [id])),
    ...(await tables.find('parcels', 'sellerId,createdAt', [id])),
  ];
}

export async function findCasesOf(tables: Reader, id: string): Promise<ProblemCase[]> {
  return [
    ...(await tables.find('problemCases', 'buyerId,sellerId', [id])),
    ...(await tables.find('problemCases', 'sellerId', [id])),
  ];
}

export async function findOffersOf(tables: Reader, id: string): Promise<Offer[]> {
  return [
    ...(await tables.find('offers', 'buyerId,listingId', [id])),
    ...(await tables.find('offers', 'sellerId', [id])),
  ];
}

/** The audit log's entries on the account and on the listings that it has now. */
export async function findDecisionsOn(tables: Reader, id: string): Promise<AuditEntry[]> {
  const listings = await tables.find('listings', 'sellerId,createdAt', [id]);
  const onListings = await Promise.all(
    listings.map((listing) => tables.find('auditLog', 'listingId', [listing.id])),
  );
  return [
    ...(await tables.find('auditLog', 'accountId', [id])),
    ...onListings.flat().filter(({ accountId }) => accountId !== id),
  ];
}
