export { AdminLoginScreen as default } from '@/components/admin/shell/login-screen';
export { NOT_INDEXED as metadata } from '@/lib/hosting/not-indexed';
