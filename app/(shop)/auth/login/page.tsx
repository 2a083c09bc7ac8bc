export { LoginScreen as default } from '@/components/account/login-screen';
export { NOT_INDEXED as metadata } from '@/lib/hosting/not-indexed';
