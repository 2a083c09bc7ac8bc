import { plainWordsOf } from '../account/mentions';
import type { PictureRef } from '../photos/picture';
import { referenceOf } from '../reference';
import type { ReportTarget } from '../safety/report';
import type { Instant } from '../time';
import type { Ground } from './grounds';

export type TargetKind = ReportTarget['kind'] | 'parcel';

/** A `refund` goes against the seller, and a `release` of the money against the buyer. */
export type Measure =
  'approval' | 'dismissal' | 'removal' | 'warning' | 'suspension' | 'refund' | 'release';

/** A member's appeal or a moderator's reopening, and the answer to it. */
export interface DecisionStep {
  kind: 'appeal' | 'reopen' | 'confirm' | 'overturn';
  at: Instant;
  text: string;
  staffId?: string;
}

/** What was decided about, as it was then. */
export interface Evidence {
  /** A listing's title, or an order's number. */
  title: string;
  evidence: string;
  pictures: PictureRef[];
}

/** A closed case. */
export interface Decision extends Evidence {
  id: string;
  createdAt: Instant;
  staffId: string;
  /** The member whom it is about. */
  accountId: string;
  measure: Measure;
  targetKind: TargetKind;
  /** Several only for one seller's listings, decided together. */
  targetIds: string[];
  /** What led to it: someone's report, an automatic flag, or the staff's own look. */
  origin: 'report' | 'flag' | 'staff';
  reportIds: string[];
  ground: Ground;
  reason: string;
  /** When a timed suspension ends. */
  until: Instant | null;
  /** Whether it cost the member their trust, which overturning it gives back. */
  tookTrust: boolean;
  status: 'standing' | 'overturned';
  /** Set while it waits for a second look. */
  waitingSince: Instant | null;
  steps: DecisionStep[];
}

export const NO_EVIDENCE: Evidence = { title: '', evidence: '', pictures: [] };

/** Such a decision has a statement of reasons, and can be appealed. */
export function isAgainst({ measure }: Pick<Decision, 'measure'>): boolean {
  return measure !== 'approval' && measure !== 'dismissal';
}

export function costsTrust({
  measure,
  targetKind,
}: Pick<Decision, 'measure' | 'targetKind'>): boolean {
  return measure === 'suspension' || (measure === 'removal' && targetKind === 'listing');
}

export function suspendsAt({ measure, status, until }: Decision, at: Instant): boolean {
  return measure === 'suspension' && status === 'standing' && (until === null || until > at);
}

/** What a closed case is found by. */
export function searchKeysOf({ id, reportIds, title }: Decision): string[] {
  const references = [id, ...reportIds].map(referenceOf);
  return [...new Set(plainWordsOf([...references, title].join(' ')))];
}
