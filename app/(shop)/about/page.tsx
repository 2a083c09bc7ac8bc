export { AboutScreen as default } from '@/components/support/text-screens';
