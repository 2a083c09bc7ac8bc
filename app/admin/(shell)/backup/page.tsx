export { BackupScreen as default } from '@/components/admin/backup-screen';
