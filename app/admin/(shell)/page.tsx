export { OverviewScreen as default } from '@/components/admin/overview-screen';
