import type { ParcelStatus } from '../orders/parcel-status';
import type { Instant } from '../time';

export type AuditAction =
  | 'sign-in'
  | 'sign-out'
  | 'suspend-user'
  | 'activate-user'
  | 'delete-user'
  | 'approve-listing'
  | 'reject-listing'
  | 'set-parcel-status'
  | 'open-reported-thread'
  | 'open-unreported-thread'
  | 'remove-message'
  | 'dismiss-report'
  | 'remove-review'
  | 'warn-user'
  | 'refund-problem'
  | 'release-problem'
  | 'confirm-decision'
  | 'overturn-decision'
  | 'reopen-case'
  | 'export-case'
  | 'give-trust'
  | 'withdraw-trust'
  | 'add-note'
  | 'view-all-messages'
  | 'save-lists'
  | 'answer-enquiry'
  | 'add-staff'
  | 'change-staff'
  | 'remove-staff'
  | 'reset-staff'
  | 'change-password'
  | 'close-enquiry'
  | 'reopen-enquiry'
  | 'export-orders'
  | 'refund-parcel'
  | 'retry-job'
  | 'settle-elsewhere'
  | 'drop-mail'
  | 'check-ledger'
  | 'accept-differences'
  | 'export-seller-year'
  | 'save-settings'
  | 'make-backup'
  | 'restore-backup'
  | 'reset';

export interface SettingChange {
  name: string;
  from: string;
  to: string;
}

/** A code and ids, so that it translates and keeps nothing of an erased account. */
export interface AuditEntry {
  id: string;
  /** Entries are counted up, since several can share one millisecond. */
  number: number;
  action: AuditAction;
  createdAt: Instant;
  /** Who acted. Entries from version 1 do not say. */
  staffId?: string;
  accountId?: string;
  listingId?: string;
  /** An order, thread, report, decision or staff member. */
  referenceId?: string;
  status?: ParcelStatus;
  /** The moderator's words, which go when the account that they are about does. */
  reason?: string;
  /** How many listings were decided together. */
  count?: number;
  changes?: SettingChange[];
}

export interface AuditDetails extends AuditEntry {
  staffName: string | null;
  /** Of the member or the staff member whom it is about. */
  username: string | null;
  title: string | null;
}

export function settingChanges<Settings extends object>(
  from: Settings,
  to: Settings,
): SettingChange[] {
  return (Object.keys(to) as (keyof Settings & string)[])
    .map((name) => ({ name, from: String(from[name]), to: String(to[name]) }))
    .filter((change) => change.from !== change.to);
}
