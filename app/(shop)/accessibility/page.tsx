export { AccessibilityScreen as default } from '@/components/pages/text-screens';
