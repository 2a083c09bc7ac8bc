export { PrivacyPolicyScreen as default } from '@/components/pages/privacy-policy-screen';
