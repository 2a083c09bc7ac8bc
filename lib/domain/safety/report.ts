import type { Listing } from '../catalog/listing';
import type { Language } from '../discretion/preferences';
import { BAND_ORDER, type BandOf } from '../moderation/desk';
import type { PictureRef } from '../photos/picture';
import { pick } from '../pick';
import { newestFirst, type Instant } from '../time';

export const REPORT_REASONS = [
  'prohibited',
  'minors-or-consent',
  'fraud',
  'harassment',
  'spam',
  'other',
] as const;

export type ReportReason = (typeof REPORT_REASONS)[number];

export const REPORT_KINDS = ['message', 'listing', 'seller', 'review'] as const;

export interface ReportTarget {
  kind: (typeof REPORT_KINDS)[number];
  /** A review goes by its parcel's id. */
  targetId: string;
}

export interface Report extends ReportTarget {
  id: string;
  /** The account that answers for what was reported. */
  subjectId: string;
  /** Null for a guest or an erased account. */
  reporterId: string | null;
  reason: ReportReason;
  details: string;
  /** The words and pictures as they were, since their owner can change them. The pictures go at closing. */
  evidence: string;
  pictures: PictureRef[];
  /** As the reporter gave them. `mailIn` is set for a guest who is told of the outcome by mail. */
  contact?: { name: string; email: string; mailIn?: Language };
  inGoodFaith?: boolean;
  /** Of a reported variant, since the rest of the group shows the same, and may outlive it. */
  group?: string;
  /** Set when it hid its listing. */
  hides?: boolean;
  status: 'open' | 'upheld' | 'dismissed';
  /** Set for the one open report that stands for its target in the queue. */
  band: BandOf<'report'> | null;
  createdAt: Instant;
}

export function bandOfReason(reason: ReportReason): BandOf<'report'> {
  if (reason === 'minors-or-consent') return 'grave';
  return reason === 'spam' || reason === 'other' ? 'minor' : 'serious';
}

/** For a listing of the reported seller's. */
export function concernsListing({ id, targetId, group }: Report, listing: Listing): boolean {
  return listing.id === targetId || listing.hiddenBy === id || listing.group === group;
}

/** The gravest of one target's open reports, and of equals the oldest, stands for them all in the queue. */
export function withBands(open: Report[]): Report[] {
  const [first] = open.toSorted(gravestFirst);
  return open.map((report) => ({
    ...report,
    band: report === first ? bandOfReason(report.reason) : null,
  }));
}

export function gravestFirst(a: Report, b: Report): number {
  const rank = ({ reason }: Report): number => BAND_ORDER.indexOf(bandOfReason(reason));
  return rank(a) - rank(b) || newestFirst(b, a);
}

/** For staff only: it names the reporter. */
export function toReportFields(report: Report): Report {
  return {
    ...pick(report, 'id', 'kind', 'targetId', 'subjectId', 'reporterId'),
    ...pick(report, 'reason', 'details', 'evidence', 'pictures', 'status', 'createdAt'),
    ...pick(report, 'contact', 'inGoodFaith', 'hides', 'band'),
  };
}

export function hasGrave(reports: Pick<Report, 'reason'>[]): boolean {
  return reports.some(({ reason }) => bandOfReason(reason) === 'grave');
}
