export { AccessibilityScreen as default } from '@/components/support/text-screens';
