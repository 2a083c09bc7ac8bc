export { ProductsScreen as default } from '@/components/admin/products-screen';
