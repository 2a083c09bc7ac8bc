export { RegisterScreen as default } from '@/components/account/register-screen';
