export { AdminShell as default } from '@/components/admin/shell/admin-shell';
export { NOT_INDEXED as metadata } from '@/lib/hosting/not-indexed';
