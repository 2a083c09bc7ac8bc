export { AdminMessagesScreen as default } from '@/components/admin/messages-screen';
