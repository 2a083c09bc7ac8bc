export { ShopShell as default } from '@/components/shell/frame/shop-shell';
