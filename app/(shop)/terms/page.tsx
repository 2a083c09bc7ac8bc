export { TermsScreen as default } from '@/components/support/text-screens';
