export { InboxScreen as default } from '@/components/admin/messages/inbox-screen';
