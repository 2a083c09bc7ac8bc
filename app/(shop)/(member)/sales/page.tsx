export { SalesScreen as default } from '@/components/orders/sales/sales-screen';
