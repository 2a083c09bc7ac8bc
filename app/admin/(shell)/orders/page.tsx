export { AdminOrdersScreen as default } from '@/components/admin/orders-screen';
