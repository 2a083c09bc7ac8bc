export { LoginScreen as default } from '@/components/account/login-screen';
