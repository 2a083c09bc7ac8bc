import { isLive, type Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { NO_EVIDENCE, type Evidence } from '@/lib/domain/moderation/decision';
import { groundOfFlags, type Grounds } from '@/lib/domain/moderation/grounds';
import { NO_TRUST, trustAfterApproving } from '@/lib/domain/moderation/trust';
import { concernsListing, type Report } from '@/lib/domain/safety/report';
import { deleteWhere } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import type { Acting } from '../admin/audit';
import { findGroups } from '../catalog/groups';
import { notify } from '../notifications/notify';
import { evidenceOf } from '../safety/evidence';
import { findOpenReports } from '../safety/report-outcomes';
import { amendDeleted } from '../selling/batches';
import { storeListings } from '../selling/listing-writes';
import { readSecurity } from '../session/policy';
import { recordDecision } from './decisions';

type OfOneSeller = [first: Listing, ...rest: Listing[]];

/** One listing of each group. A seller gets one decision, however many listings it is about. */
function bySeller(listings: Listing[]): OfOneSeller[] {
  const sellers = new Map<string, OfOneSeller>();
  for (const listing of new Map(listings.map((one) => [one.leadId, one])).values()) {
    if (!sellers.get(listing.sellerId)?.push(listing)) sellers.set(listing.sellerId, [listing]);
  }
  return [...sellers.values()];
}

async function setStanding(
  tables: Writer,
  listings: Listing[],
  change: Partial<Listing>,
): Promise<void> {
  await storeListings(
    tables,
    listings.map((before) => ({ before, listing: { ...before, ...change } })),
  );
}

/** Makes the listings live, and tells the seller of those that were not. */
export async function letOut(tables: Writer, listings: Listing[]): Promise<void> {
  await setStanding(tables, listings, { status: 'approved', rejectionReason: '', flags: [] });
  const news = listings.filter(
    ({ status, sellerSuspended }) => !isLive(status) && !sellerSuspended,
  );
  const [first] = news;
  if (first)
    await notify(tables, first.sellerId, {
      kind: 'listing-approved',
      listingId: first.id,
      count: news.length,
    });
}

async function earnTrust(tables: Writer, sellerId: string, listingIds: string[]): Promise<void> {
  const seller = await tables.get('accounts', sellerId);
  if (!seller || seller.trust?.isTrusted) return;
  const { trustAfter, reviewListings } = await readSecurity(tables);
  const trust = trustAfterApproving(seller.trust ?? NO_TRUST, listingIds, trustAfter);
  await tables.put('accounts', { ...seller, trust });
  if (trust.isTrusted && reviewListings) await notify(tables, sellerId, { kind: 'trust-given' });
}

export async function approve(context: Acting, all: Listing[]): Promise<void> {
  if (all.some(({ hiddenBy }) => hiddenBy)) throw new Failure('listing-hidden');
  for (const listings of bySeller(all.filter(({ status }) => status !== 'approved'))) {
    const [{ sellerId: accountId, title }] = listings;
    const targetIds = listings.map(({ leadId }) => leadId);
    await recordDecision(context, {
      accountId,
      measure: 'approval',
      targetKind: 'listing',
      targetIds,
      title,
      reason: '',
    });
    await letOut(context.tables, listings);
    await earnTrust(context.tables, accountId, targetIds);
  }
}

/** As it was reported, if it was, since the seller may have changed or deleted it since. */
function evidenceFor(listing: Listing | undefined, reports: Report[]): Evidence {
  const now = listing ? evidenceOf(listing) : NO_EVIDENCE;
  const reported = reports.filter(({ evidence }) => evidence);
  const texts = new Set([...reported, now].map(({ evidence }) => evidence).filter(Boolean));
  const evidence = [...texts].join('\n\n');
  const pictures = [...new Set([...reported, now].flatMap((one) => one.pictures))];
  return { title: now.title || (evidence.split('\n')[0] ?? ''), evidence, pictures };
}

/** `listings` are one seller's. They may be none, when what was reported has been deleted. */
export async function takeDown(
  context: Acting,
  sellerId: string,
  listings: Listing[],
  grounds: Grounds,
  given: Report[] = [],
): Promise<void> {
  const { tables } = context;
  const members = [
    ...listings.filter(({ group }) => !group),
    ...(await findGroups(tables, listings)),
  ];
  const found = await Promise.all(members.map(({ id }) => findOpenReports(tables, id)));
  const hiding = await tables.getMany('reports', [
    ...new Set(listings.flatMap(({ hiddenBy }) => hiddenBy ?? [])),
  ]);
  const reports = [
    ...new Map([...given, ...found.flat(), ...hiding].map((one) => [one.id, one])).values(),
  ];
  const targetIds = listings.length > 0 ? listings.map(({ id }) => id) : [given[0]?.targetId ?? ''];

  const rejection = {
    status: 'rejected',
    rejectionReason: grounds.reason,
    hiddenBy: null,
  } as const;
  const groups = new Set(listings.map(({ group }) => group).filter(Boolean));
  const isConcerned = (listing: Listing): boolean =>
    groups.has(listing.group) || reports.some((report) => concernsListing(report, listing));
  await setStanding(tables, listings, rejection);
  await amendDeleted(tables, sellerId, isConcerned, rejection);
  await Promise.all(members.map(({ id }) => deleteWhere(tables, 'cartLines', 'listingId', [id])));

  const flags = listings.flatMap((listing) => listing.flags);
  await recordDecision(context, {
    ...{ accountId: sellerId, measure: 'removal', targetKind: 'listing', targetIds, reports },
    ...{ ...grounds, ...evidenceFor(listings[0], reports) },
    ...(flags.length > 0 && { flaggedAs: groundOfFlags(flags) }),
  });
  await notify(tables, sellerId, {
    ...{ kind: 'listing-rejected', reason: grounds.reason },
    ...{ listingId: targetIds[0], count: targetIds.length },
  });
}

export async function reject(context: Acting, all: Listing[], grounds: Grounds): Promise<void> {
  for (const listings of bySeller(all))
    await takeDown(context, listings[0].sellerId, listings, grounds);
}
