export { ForgotPasswordScreen as default } from '@/components/account/forgot-password-screen';
export { NOT_INDEXED as metadata } from '@/lib/hosting/not-indexed';
