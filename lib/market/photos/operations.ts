export { discardUploads, getPhoto, uploadPhoto } from './photos';
