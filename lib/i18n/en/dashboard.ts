import { defineTexts } from '../dictionary';

export const dashboardTexts = defineTexts('dashboard', {
  title: 'Dashboard',
  greeting: (username: string) => `Welcome, ${username}`,
  quickActions: 'Quick Actions',
  browse: 'Browse Marketplace',
  orders: 'My Orders',
});
