export { CartScreen as default } from '@/components/cart/cart-screen';
