export { PayoutsScreen as default } from '@/components/payments/payouts-screen';
