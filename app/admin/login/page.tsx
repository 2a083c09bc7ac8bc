export { AdminLoginScreen as default } from '@/components/admin/login-screen';
