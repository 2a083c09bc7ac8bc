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
  /** A listing's words when it was reported, since its seller can change them. */
  evidence: string;
  status: 'open' | 'upheld' | 'dismissed';
  createdAt: Instant;
}

/** For staff only: it names the reporter. */
export function toReportFields(report: Report): Report {
  return {
    ...pick(report, 'id', 'kind', 'targetId', 'subjectId', 'reporterId'),
    ...pick(report, 'reason', 'details', 'evidence', 'status', 'createdAt'),
  };
}
