export { AboutScreen as default } from '@/components/pages/text-screens';
