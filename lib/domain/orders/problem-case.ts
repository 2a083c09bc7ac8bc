import type { Ore } from '../money';
import type { PictureRef } from '../photos/picture';
import type { Instant } from '../time';
import type { Mover, Parcel, Role } from './parcel';

/** Whose turn it is, until it is closed. */
export type CaseStatus = 'with-seller' | 'with-buyer' | 'with-staff' | 'closed';

export type CaseStepKind = 'opened' | 'reply' | 'refund' | 'return' | 'staff' | 'closed';

export interface CaseStep {
  kind: CaseStepKind;
  by: Mover;
  at: Instant;
  text: string;
  photos: PictureRef[];
  /** Of a refund. */
  amount?: Ore;
  /** Where a return is to go. */
  address?: string;
  /** Set when there was a block between the two, so that only its writer and the staff see it. */
  isWithheld?: true;
}

/** A problem with a parcel. A second one with the same parcel opens the case again. */
export interface ProblemCase {
  parcelId: string;
  orderId: string;
  buyerId: string;
  sellerId: string;
  status: CaseStatus;
  /** When it got its status, which is how a queue knows what has waited longest. */
  waitingSince: Instant;
  steps: CaseStep[];
}

export type CaseDetails = Pick<ProblemCase, 'status' | 'steps'>;

export const MOST_CASE_STEPS = 100;

/** Version 1 had only the note on the parcel. */
export function blankCase(parcel: Parcel): ProblemCase {
  const { id: parcelId, orderId, buyerId, sellerId, createdAt, status, history } = parcel;
  const blank = { parcelId, orderId, buyerId, sellerId, waitingSince: createdAt };
  const steps = history
    // A part that was split off has the history, but the case stays with the rest.
    .filter((event) => event.status === 'disputed' && !parcel.splitFrom)
    .map(({ by, at, note: text, isWithheld }): CaseStep => ({
      kind: 'opened',
      by,
      at,
      text,
      photos: [],
      ...(isWithheld && { isWithheld }),
    }));
  return { ...blank, status: status === 'disputed' ? 'with-staff' : 'closed', steps };
}

function statusAfter(status: CaseStatus, { kind, by }: CaseStep): CaseStatus {
  if (kind === 'closed') return 'closed';
  if (kind === 'staff' || status === 'with-staff') return 'with-staff';
  return by === 'buyer' ? 'with-seller' : 'with-buyer';
}

export function withStep(problem: ProblemCase, step: CaseStep): ProblemCase {
  const status = statusAfter(problem.status, step);
  const waitingSince = status === problem.status ? problem.waitingSince : step.at;
  return { ...problem, status, waitingSince, steps: [...problem.steps, step] };
}

/** The seller's latest refund or request for a return, since the case was last opened. */
export function remedyOf({ steps }: CaseDetails): CaseStep | undefined {
  const current = steps.slice(steps.findLastIndex(({ kind }) => kind === 'opened'));
  return current.findLast(({ kind }) => kind === 'refund' || kind === 'return');
}

/** The seller's request, if that is why the parcel went back. */
export function agreedReturnOf(
  { history }: Pick<Parcel, 'history'>,
  problem: CaseDetails | null,
): CaseStep | undefined {
  const leaving = history.findLastIndex(({ status }) => status === 'withdrawn');
  const remedy =
    problem && history[leaving - 1]?.status === 'disputed' ? remedyOf(problem) : undefined;
  return remedy?.kind === 'return' ? remedy : undefined;
}

export function caseFor({ status, steps }: ProblemCase, role: Role): CaseDetails {
  return {
    status,
    steps: steps.map(({ isWithheld, ...step }) =>
      isWithheld && role !== step.by && role !== 'admin' ? { ...step, text: '', photos: [] } : step,
    ),
  };
}

export function photosOf({ steps }: CaseDetails): PictureRef[] {
  return steps.flatMap(({ photos }) => photos);
}
