export { MemberGuard as default } from '@/components/shell/member-guard';
