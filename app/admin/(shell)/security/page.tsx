export { SecurityScreen as default } from '@/components/admin/security-screen';
