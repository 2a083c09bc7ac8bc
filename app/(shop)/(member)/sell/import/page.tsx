export { ImportScreen as default } from '@/components/importing/import-screen';
