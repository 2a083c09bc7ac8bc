export { getSession, keepAlive, signOut } from './session';
