export { AdminMessagesScreen as default } from '@/components/admin/messages/messages-screen';
