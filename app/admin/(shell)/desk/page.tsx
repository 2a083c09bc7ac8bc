export { DeskScreen as default } from '@/components/moderation/desk/desk-screen';
