import type { AuditAction } from '@/lib/domain/admin/moderation';
import { defineTexts } from '../dictionary';

const actions: Record<AuditAction, string> = {
  'sign-in': 'Signed in',
  'sign-out': 'Signed out',
  'suspend-user': 'Suspended a user',
  'activate-user': 'Activated a user',
  'delete-user': 'Deleted a user',
  'approve-listing': 'Approved a listing',
  'reject-listing': 'Rejected a listing',
  'set-parcel-status': 'Set a parcel’s status',
  'open-reported-thread': 'Opened a reported thread',
  'open-unreported-thread': 'Opened an unreported thread',
  'remove-message': 'Removed a message',
  'dismiss-report': 'Dismissed a report',
  'close-enquiry': 'Marked an enquiry as done',
  'reopen-enquiry': 'Reopened an enquiry',
  'export-orders': 'Exported the orders',
  'refund-parcel': 'Refunded',
  'retry-job': 'Retried a payment or an e-mail',
  'settle-elsewhere': 'Settled a payment outside the provider',
  'drop-mail': 'Gave up an e-mail',
  'check-ledger': 'Checked the ledger',
  'accept-differences': 'Resumed payments despite differences',
  'export-seller-year': 'Exported the sellers’ year',
  'save-settings': 'Saved the security settings',
  'make-backup': 'Made a backup',
  'restore-backup': 'Restored a backup',
  reset: 'Reset to sample data',
};

export const adminAuditTexts = defineTexts('adminAudit', {
  columns: { time: 'Time', action: 'Action' },
  by: (name: string) => `by ${name}`,
  deletedListing: 'Deleted listing',
  actions,
});
