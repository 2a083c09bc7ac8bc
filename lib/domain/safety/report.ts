import type { PictureRef } from '../photos/picture';
import { pick } from '../pick';
import type { Instant } from '../time';

export const REPORT_REASONS = [
  'prohibited',
  'minors-or-consent',
  'fraud',
  'harassment',
  'spam',
  'other',
] as const;

export type ReportReason = (typeof REPORT_REASONS)[number];

export interface ReportTarget {
  kind: 'message' | 'listing' | 'seller';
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
  status: 'open' | 'upheld' | 'dismissed';
  createdAt: Instant;
}

/** For staff only: it names the reporter. */
export function toReportFields(report: Report): Report {
  return {
    ...pick(report, 'id', 'kind', 'targetId', 'subjectId', 'reporterId'),
    ...pick(report, 'reason', 'details', 'evidence', 'pictures', 'status', 'createdAt'),
  };
}
