export {
  changeEmail,
  changePassword,
  deleteAccount,
  endOtherSessions,
  getDashboard,
} from './account';
export {
  confirmEmailChange,
  confirmRegistration,
  requestEmailChange,
  requestPasswordReset,
  requestRegistration,
  resendCode,
  resetPassword,
} from './by-code';
export { downloadMyData } from './data-download';
export { setMailLanguage, setMailTopic, unsubscribe } from './mailing';
export { forgetAddress, saveAddress, saveProfile, setAvatar, setShopHeader } from './profile';
export {
  collectRecoveryCode,
  confirmRecoveryCode,
  getRecoveryState,
  recoverAccount,
  renewRecoveryCode,
} from './recovery';
export { register, signIn } from './sign-in';
export { acceptTerms } from './consent';
