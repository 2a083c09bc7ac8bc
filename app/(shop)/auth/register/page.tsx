export { RegisterScreen as default } from '@/components/account/register-screen';
export { NOT_INDEXED as metadata } from '@/lib/hosting/not-indexed';
