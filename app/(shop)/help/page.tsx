export { HelpScreen as default } from '@/components/pages/help-screen';
