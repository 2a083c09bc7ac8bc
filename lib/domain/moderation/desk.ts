import type { Instant } from '../time';
import type { TargetKind } from './decision';
import type { Flag } from './flags';

export const CASE_KINDS = ['report', 'problem', 'appeal', 'listing'] as const;
export type CaseKind = (typeof CASE_KINDS)[number];

/** The queue, gravest first. Within a band the oldest comes first. */
export const BANDS = {
  grave: 'report',
  serious: 'report',
  problem: 'problem',
  appeal: 'appeal',
  minor: 'report',
  flagged: 'listing',
  held: 'listing',
  live: 'listing',
} as const satisfies Record<string, CaseKind>;

export type Band = keyof typeof BANDS;
export const BAND_ORDER = Object.keys(BANDS) as Band[];

export type BandOf<Kind extends CaseKind> = {
  [Name in Band]: (typeof BANDS)[Name] extends Kind ? Name : never;
}[Band];

/** The two ways to settle each kind of case: the one that spares the member, and the other. */
export const VERDICTS = {
  listing: ['approve', 'reject'],
  report: ['dismiss', 'uphold'],
  problem: ['release', 'refund'],
  appeal: ['overturn', 'confirm'],
} as const satisfies Record<CaseKind, [string, string]>;

export type Verdict = (typeof VERDICTS)[CaseKind][number];

/** Nobody is told why something was let be, but for a grave report the audit log has to say. */
export function needsReason(
  verdict: Verdict,
  isGrave: boolean,
): verdict is Exclude<Verdict, 'approve'> {
  return verdict === 'dismiss' ? isGrave : verdict !== 'approve';
}

export interface CaseName {
  kind: CaseKind;
  /** Of the listing, of what was reported, of the parcel, or of the decision under appeal. */
  id: string;
}

export interface QueueEntry extends CaseName {
  band: Band;
  since: Instant;
  about: TargetKind;
  /** A listing's title, or an order's number. */
  title: string;
  username: string | null;
  flags: Flag[];
}

export const QUEUE_STEP = 50;
export const LONGEST_QUEUE = 500;

export const caseKey = ({ kind, id }: CaseName): string => `${kind}:${id}`;

export function sumCases(counts: Record<CaseKind, number>): number {
  return Object.values(counts).reduce((sum, count) => sum + count);
}
