export { HelpScreen as default } from '@/components/support/help-screen';
