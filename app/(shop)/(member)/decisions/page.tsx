export { DecisionsScreen as default } from '@/components/safety/decisions-screen';
