export { listPrivacyLaws, sendContactMessage } from './support';
