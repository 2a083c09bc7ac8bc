export { CheckoutScreen as default } from '@/components/orders/checkout/checkout-screen';
