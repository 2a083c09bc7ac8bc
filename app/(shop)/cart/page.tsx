export { CartScreen as default } from '@/components/cart/cart-screen';
export { NOT_INDEXED as metadata } from '@/lib/hosting/not-indexed';
