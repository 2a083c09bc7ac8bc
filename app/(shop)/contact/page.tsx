export { ContactScreen as default } from '@/components/pages/contact-screen';
