export { AdminOrdersScreen as default } from '@/components/admin/orders/orders-screen';
