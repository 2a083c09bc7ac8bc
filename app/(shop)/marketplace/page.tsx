export { MarketplaceRedirect as default } from '@/components/catalog/marketplace/marketplace-redirect';
