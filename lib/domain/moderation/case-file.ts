import type { Account } from '../account/account';
import type { ModeratedListing, ModeratedMessage, ModeratedPerson } from '../admin/moderation';
import type { ParcelDetails } from '../orders/order';
import type { Report } from '../safety/report';
import type { Instant } from '../time';
import type { Decision, DecisionStep } from './decision';
import type { CaseName } from './desk';

export interface DecisionDetails extends Omit<Decision, 'steps'> {
  staffName: string | null;
  username: string | null;
  steps: (DecisionStep & { staffName: string | null })[];
}

/** How the reports of a member, or on one, have ended. */
export type ReportRecord = Record<Report['status'], number>;

export interface MemberNote {
  id: string;
  text: string;
  createdAt: Instant;
  staffName: string | null;
}

/** A member as the staff see them. */
export interface MemberFile
  extends
    ModeratedPerson,
    Pick<Account, 'email' | 'createdAt' | 'shopName' | 'business' | 'consents'>,
    Pick<Account, 'suspensionReason' | 'suspendedUntil'> {
  isTrusted: boolean;
  activeListings: number;
  purchases: number;
  reportsOn: ReportRecord;
  reportsBy: ReportRecord;
  /** The latest of those that have gone against them, and how many there are. */
  decisions: DecisionDetails[];
  decisionCount: number;
  notes: MemberNote[];
}

export interface CaseReport extends Report {
  /** A rival may report in bad faith, so it says whether the reporter sells too. */
  reporter: Pick<
    MemberFile,
    'id' | 'username' | 'createdAt' | 'activeListings' | 'reportsBy'
  > | null;
}

/** All that is needed to decide a case. A closed one is found as the `appeal` of its decision. */
export interface CaseFile extends CaseName {
  /** Null when it is not open. */
  version: string | null;
  /** Whom it is about, and in a problem the buyer too. */
  members: MemberFile[];
  reports: CaseReport[];
  listing: ModeratedListing | null;
  message: ModeratedMessage | null;
  /** Of a problem, or of a review. */
  parcel: ParcelDetails | null;
  decision: DecisionDetails | null;
  /** The import that the listing came with. */
  batch: { id: string; name: string; count: number } | null;
}
