export { ForgotPasswordScreen as default } from '@/components/account/forgot-password-screen';
