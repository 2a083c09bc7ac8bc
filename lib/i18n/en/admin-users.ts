import { defineTexts } from '../dictionary';

export const adminUserTexts = defineTexts('adminUsers', {
  search: 'Search users',
  sortBy: 'Sort by',
  sorts: {
    newest: 'Newest',
    oldest: 'Oldest',
    username: 'Username',
    purchases: 'Most purchases',
    listings: 'Most listings',
  },
  columns: {
    username: 'Username',
    email: 'Email',
    joined: 'Joined',
    purchases: 'Purchases',
    listings: 'Listings',
  },
  statuses: { active: 'Active', suspended: 'Suspended' },
  suspend: 'Suspend',
  confirmSuspend: (name: string) => `Suspend ${name}?`,
  suspendEffect:
    'They are signed out, their listings are hidden, and they see the reason when they try to sign in.',
  alreadySuspended: 'They are already suspended, and that reason stands. This settles the report.',
  activate: 'Activate',
  delete: 'Delete',
  confirmDelete: 'Are you sure you want to delete this user?',
  deleteEffect: (name: string) =>
    `${name} and their listings are erased for good. The people they dealt with keep their orders and threads, without the name.`,
  deleteReason: 'It stays in the audit log, so leave out personal details.',
  noMatch: 'No users match',
});
