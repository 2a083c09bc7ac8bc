export { ProductsScreen as default } from '@/components/admin/products/products-screen';
