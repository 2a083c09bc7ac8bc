export { AuditScreen as default } from '@/components/admin/audit-screen';
