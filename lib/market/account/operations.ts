export {
  changeEmail,
  changePassword,
  deleteAccount,
  endOtherSessions,
  getDashboard,
} from './account';
export { downloadMyData } from './data-download';
export { saveAddress, saveProfile, setAvatar } from './profile';
export { collectRecoveryCode, recoverAccount, renewRecoveryCode } from './recovery';
export { register, signIn } from './sign-in';
