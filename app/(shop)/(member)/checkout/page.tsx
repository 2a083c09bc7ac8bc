export { CheckoutScreen as default } from '@/components/checkout/checkout-screen';
