export { getCapabilities, listPrivacyLaws, sendContactMessage } from './support';
