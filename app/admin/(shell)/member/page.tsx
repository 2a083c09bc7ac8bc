export { MemberScreen as default } from '@/components/moderation/member/member-screen';
