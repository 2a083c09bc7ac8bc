export { collectRecoveryCode, recoverAccount, renewRecoveryCode } from './recovery';
export { getSession, keepAlive, signOut } from './session';
export { register, signIn } from './sign-in';
