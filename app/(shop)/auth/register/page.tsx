export { RegisterScreen as default } from '@/components/session/register-screen';
