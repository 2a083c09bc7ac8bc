export { SettingsScreen as default } from '@/components/account/settings-screen';
