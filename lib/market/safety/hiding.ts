import type { Account } from '@/lib/domain/account/account';
import { isPublic, type Listing } from '@/lib/domain/catalog/listing';
import { mayHide } from '@/lib/domain/safety/hiding';
import { bandOfReason, concernsListing, type Report } from '@/lib/domain/safety/report';
import { groupKeyOf } from '@/lib/domain/selling/keys';
import { now } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import { findMembers } from '../catalog/groups';
import { notify } from '../notifications/notify';
import { amendDeleted } from '../selling/batches';
import { putListings } from '../selling/listing-writes';

/** Whether this member's grave report on the listing is to hide it. */
export async function decideHiding(
  tables: Reader,
  reporter: Account,
  listing: Listing,
): Promise<boolean> {
  const members = await findMembers(tables, listing);
  const onGroup = await Promise.all(
    members.map(({ id }) => tables.find('reports', 'targetId', [id])),
  );
  const isCleared = onGroup
    .flat()
    .some(
      ({ reason, status, createdAt }) =>
        bandOfReason(reason) === 'grave' &&
        status === 'dismissed' &&
        createdAt >= listing.updatedAt,
    );
  const earlier = await tables.find('reports', 'reporterId', [reporter.id]);
  return mayHide(
    { sellerId: listing.sellerId, joinedAt: reporter.createdAt, earlier, isCleared },
    now(),
  );
}

/** What is left of the reported listing and its group, with one listing for each group. */
export async function findReported(tables: Reader, report: Report): Promise<Listing[]> {
  const { id, targetId, subjectId: sellerId, group = '' } = report;
  const found = await Promise.all([
    tables.getMany('listings', [targetId]),
    tables.find('listings', 'groupKey', [groupKeyOf({ sellerId, group }) ?? '']),
    tables.find('listings', 'hiddenBy', [id]),
  ]);
  return [
    ...new Map(
      found
        .flat()
        .toReversed()
        .map((listing) => [listing.leadId, listing]),
    ).values(),
  ];
}

/** Also the deleted ones, which an undo could bring back. */
async function setHider(
  tables: Writer,
  report: Report,
  from: string | null,
  hiddenBy: string | null,
): Promise<Listing[]> {
  const isMeant = (listing: Listing): boolean =>
    listing.hiddenBy === from && concernsListing(report, listing);
  const listings = (await findReported(tables, report)).filter(isMeant);
  await putListings(
    tables,
    listings.map((before) => ({ before, listing: { ...before, hiddenBy } })),
  );
  await amendDeleted(tables, report.subjectId, isMeant, { hiddenBy });
  return listings;
}

export async function hideFor(tables: Writer, report: Report): Promise<void> {
  const [listing] = await setHider(tables, report, null, report.id);
  if (listing)
    await notify(tables, listing.sellerId, { kind: 'listing-hidden', listingId: listing.id });
}

/** Shows again what a closed report hid, unless another goes on hiding it. */
export async function releaseHidden(tables: Writer, closed: Report): Promise<void> {
  const [released] = await setHider(tables, closed, closed.id, null);
  for (const report of await tables.find('reports', 'subjectId', [closed.subjectId]))
    if (report.hides && report.status === 'open') await setHider(tables, report, null, report.id);
  const listing = released && (await tables.get('listings', released.id));
  if (listing && closed.status === 'dismissed' && isPublic(listing))
    await notify(tables, listing.sellerId, { kind: 'listing-shown', listingId: listing.id });
}
