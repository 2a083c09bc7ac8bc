export { MoneyScreen as default } from '@/components/admin/money/money-screen';
