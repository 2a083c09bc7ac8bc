import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const dashboardTexts = defineTexts('dashboard', {
  title: 'Dashboard',
  greeting: (username: string) => `Welcome, ${username}`,
  orders: 'Your latest orders',
  allOrders: 'See all',
  andMore: (count: number) => `and ${count} more`,
  activeListings: 'Active Listings',
  totalSales: 'Total Sales',
  toShip: (count: number) => `${counted(count, 'parcel', 'parcels')} to ship`,
  messages: 'Messages',
  unread: 'Unread',
  quickActions: 'Quick Actions',
  create: 'Create New Listing',
  browse: 'Browse Marketplace',
  profile: 'View Profile',
  activity: 'Recent Activity',
  mayBeCleared:
    'This browser has not agreed to keep the site’s data, your account included. It may clear it when space runs low, and Safari does after seven days without a visit. You can download your data in Settings.',
  noActivity: 'Nothing yet. What you buy and sell will show up here.',
});
