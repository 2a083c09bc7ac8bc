export { AdminShell as default } from '@/components/admin/admin-shell';
