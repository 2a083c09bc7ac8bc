export { ProfileScreen as default } from '@/components/account/profile-screen';
