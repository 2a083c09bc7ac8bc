import type { Letter } from '../mail/letter';
import { addTime, HOUR, type Instant } from '../time';

/** The queues run side by side, so that a mail server that hangs holds up no money. */
const QUEUES = {
  checkout: 'money',
  capture: 'money',
  refund: 'money',
  payout: 'money',
  sync: 'money',
  payee: 'money',
  deadline: 'money',
  batch: 'money',
  suspension: 'money',
  evidence: 'money',
  mail: 'mail',
  unread: 'mail',
} as const;

export type JobKind = keyof typeof QUEUES;
export type Queue = (typeof QUEUES)[JobKind];

/** Work that a command leaves for afterwards. There is one of a kind for each subject. */
export interface Job {
  id: string;
  kind: JobKind;
  queue: Queue;
  /** The order, parcel, account, batch or letter that it is about. */
  subjectId: string;
  /** The seller of a payout, or whom a mail is for. */
  accountId?: string;
  letter?: Letter;
  /** The idempotency key, the same for every attempt. */
  key: string;
  /** Null while it waits for someone: for a seller's payout account, or for the staff. */
  dueAt: Instant | null;
  /** A process has claimed it until `dueAt`. */
  isRunning: boolean;
  attempts: number;
  /** The code of the latest setback. */
  setback: string | null;
  /** Set once the staff should know. */
  failingSince: Instant | null;
}

export const jobId = (kind: JobKind, subjectId: string): string => `${kind}:${subjectId}`;

export function newJob(kind: JobKind, subjectId: string, key: string, dueAt: Instant): Job {
  return {
    ...{ id: jobId(kind, subjectId), kind, queue: QUEUES[kind], subjectId, key, dueAt },
    ...{ isRunning: false, attempts: 0, setback: null, failingSince: null },
  };
}

/** Why a provider or a mail server did not do as asked. Its code holds nothing of a user's. */
export class Setback extends Error {
  /** A final one would only come again, so it waits for the staff. */
  constructor(
    readonly code: string,
    readonly isFinal = false,
  ) {
    super(code);
  }
}

/** What was asked for may yet happen, so the same key must be used again. */
export const NO_ANSWER = 'no-answer';

/** A refusal that passes when more money comes in. */
export const LOW_BALANCE = 'low-balance';

/** Whether it is certain that no money has moved for the job, nor is about to. */
export function isRefused({ kind, isRunning, failingSince, dueAt, setback }: Job): boolean {
  if (isRunning || !failingSince || (kind !== 'refund' && kind !== 'payout')) return false;
  return dueAt === null || setback === LOW_BALANCE;
}

const FIRST_PAUSE = 2000;
const QUIET_ATTEMPTS = 3;

/** Each pause is twice as long as the one before, up to an hour. */
export function afterSetback(job: Job, { code, isFinal }: Setback, at: Instant): Job {
  const attempts = job.attempts + 1;
  const pause = Math.min(FIRST_PAUSE * 2 ** job.attempts, HOUR);
  const isTelling = isFinal || code === LOW_BALANCE || attempts >= QUIET_ATTEMPTS;
  return {
    ...job,
    ...{ attempts, setback: code, isRunning: false, dueAt: isFinal ? null : addTime(at, pause) },
    failingSince: job.failingSince ?? (isTelling ? at : null),
  };
}
