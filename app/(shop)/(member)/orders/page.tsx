export { OrdersScreen as default } from '@/components/orders/orders-screen';
