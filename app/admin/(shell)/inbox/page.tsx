export { InboxScreen as default } from '@/components/admin/inbox-screen';
