export { MemberGuard as default } from '@/components/session/member-guard';
