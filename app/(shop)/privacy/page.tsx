export { PrivacyPolicyScreen as default } from '@/components/support/privacy-policy-screen';
