import { bandOfListing } from '@/lib/domain/admin/moderation';
import type { Listing } from '@/lib/domain/catalog/listing';
import type { Decision } from '@/lib/domain/moderation/decision';
import type { CaseName } from '@/lib/domain/moderation/desk';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { gravestFirst, type Report } from '@/lib/domain/safety/report';
import type { Reader } from '@/lib/storage/store';
import { findOpenReports } from '../safety/report-outcomes';

/** `version` changes with anything that a moderator should see before deciding. */
export type OpenCase = { version: string } & (
  | { kind: 'listing'; listing: Listing }
  | { kind: 'report'; reports: Report[]; gravest: Report }
  | { kind: 'problem'; parcel: Parcel }
  | { kind: 'appeal'; decision: Decision }
);

/** A case is no row of its own: it is open for as long as what it is about waits for the staff. */
export async function findOpenCase(
  tables: Reader,
  { kind, id }: CaseName,
): Promise<OpenCase | null> {
  switch (kind) {
    case 'listing': {
      const listing = await tables.get('listings', id);
      return listing && bandOfListing(listing)
        ? { kind, listing, version: listing.updatedAt }
        : null;
    }
    case 'report': {
      const reports = (await findOpenReports(tables, id)).sort(gravestFirst);
      const [gravest] = reports;
      const edited = (await tables.get('listings', id))?.updatedAt ?? '';
      return gravest
        ? { kind, reports, gravest, version: `${gravest.id} ${reports.length} ${edited}`.trim() }
        : null;
    }
    case 'problem': {
      const problem = await tables.get('problemCases', id);
      const parcel = problem?.status === 'with-staff' && (await tables.get('parcels', id));
      return parcel ? { kind, parcel, version: String(problem.steps.length) } : null;
    }
    case 'appeal': {
      const decision = await tables.get('decisions', id);
      return decision?.waitingSince
        ? { kind, decision, version: String(decision.steps.length) }
        : null;
    }
  }
}
