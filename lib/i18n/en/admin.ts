import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const adminTexts = defineTexts('admin', {
  name: 'Admin',
  sections: {
    dashboard: 'Dashboard',
    users: 'Users',
    products: 'Products',
    orders: 'Orders',
    money: 'Money',
    messages: 'Messages',
    inbox: 'Inbox',
    security: 'Security & Policies',
    backup: 'Backup',
    audit: 'Audit Log',
  },
  toShop: 'Go to the shop',
  logout: 'Logout',
  login: {
    title: 'Admin Login',
    username: 'Username',
    password: 'Password',
    submit: 'Login to Admin Panel',
    demo: 'Demo credentials',
  },
  columns: {
    order: 'Order',
    user: 'User',
    amount: 'Amount',
    status: 'Status',
    date: 'Date',
    actions: 'Actions',
  },
  reason: 'Reason',
  view: 'View',
  dismiss: 'Dismiss',
  dismissed: 'Report dismissed.',
  reported: (reason: string) => `Reported: ${reason}`,
  whenReported: 'The listing when it was reported:',
  nothingHere: 'Nothing here',
  inbox: { tabs: { open: 'Open', done: 'Done' }, markDone: 'Mark as done', reopen: 'Reopen' },
  dashboard: {
    users: 'Total Users',
    activeListings: 'Active Listings',
    orders: 'Total Orders',
    revenue: 'Total Revenue',
    recentOrders: 'Recent Orders',
    waitingTitle: 'Waiting for a decision',
    nothingWaiting: 'Nothing is waiting.',
    searches: {
      top: 'Top searches',
      fruitless: 'Searches with no result',
      none: 'None counted. Searches are counted only with consent to analytics.',
    },
    waiting: {
      ledgerChecks: (): string => 'The ledger must be checked after the restore',
      failingJobs: (count: number) =>
        counted(count, 'failed payment or e-mail', 'failed payments or e-mails'),
      chargebacks: (count: number) => counted(count, 'open chargeback', 'open chargebacks'),
      enquiries: (count: number) => `${counted(count, 'enquiry', 'enquiries')} in the inbox`,
      listings: (count: number) => `${counted(count, 'listing', 'listings')} to review`,
      listingReports: (count: number) => counted(count, 'reported listing', 'reported listings'),
      otherReports: (count: number) =>
        `${counted(count, 'report', 'reports')} on messages or sellers`,
      problems: (count: number) =>
        `${counted(count, 'order', 'orders')} with a problem, a hold or a return`,
    },
  },
});
