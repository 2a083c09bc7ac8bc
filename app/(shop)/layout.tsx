export { ShopShell as default } from '@/components/shell/shop-shell';
