export { MessagesScreen as default } from '@/components/messages/messages-screen';
