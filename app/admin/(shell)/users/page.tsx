export { UsersScreen as default } from '@/components/admin/users/users-screen';
