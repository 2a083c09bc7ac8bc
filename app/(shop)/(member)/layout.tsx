export { MemberLayout as default } from '@/components/session/member-layout';
export { NOT_INDEXED as metadata } from '@/lib/hosting/not-indexed';
