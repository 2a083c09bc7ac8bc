export { DiscretionScreen as default } from '@/components/discretion/discretion-screen';
