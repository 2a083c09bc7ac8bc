export { MemberLayout as default } from '@/components/session/member-layout';
