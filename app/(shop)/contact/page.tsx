export { ContactScreen as default } from '@/components/support/contact-screen';
