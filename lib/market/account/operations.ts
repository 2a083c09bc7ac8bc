export { changeEmail, changePassword, deleteAccount, getDashboard } from './account';
export { downloadMyData } from './data-download';
export { saveAddress, saveProfile, setAvatar } from './profile';
