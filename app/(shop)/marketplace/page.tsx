export { MarketplaceRedirect as default } from '@/components/catalog/marketplace-redirect';
