export { DashboardScreen as default } from '@/components/account/dashboard-screen';
