export { ListsScreen as default } from '@/components/moderation/lists-screen';
