export { TermsScreen as default } from '@/components/pages/text-screens';
