export {
  changeEmail,
  changePassword,
  deleteAccount,
  endOtherSessions,
  getDashboard,
} from './account';
export { downloadMyData } from './data-download';
export { forgetAddress, saveAddress, saveProfile, setAvatar } from './profile';
export {
  collectRecoveryCode,
  confirmRecoveryCode,
  getRecoveryState,
  recoverAccount,
  renewRecoveryCode,
} from './recovery';
export { register, signIn } from './sign-in';
