export { MyListingsScreen as default } from '@/components/selling/my-listings-screen';
