export { SellScreen as default } from '@/components/selling/sell-screen';
