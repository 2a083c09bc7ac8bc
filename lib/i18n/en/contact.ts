import { IS_HOSTED } from '@/lib/build-settings';
import { defineTexts } from '../dictionary';

export const contactTexts = defineTexts('contact', {
  title: 'Contact Us',
  name: 'Name',
  email: 'Email',
  subject: 'Subject',
  chooseSubject: 'Choose a subject',
  subjects: {
    general: 'General',
    support: 'Support',
    billing: 'Billing',
    report: 'Report',
    partnership: 'Partnership',
    privacy: 'Privacy',
    other: 'Other',
  },
  message: 'Message',
  send: 'Send Message',
  thanks: 'Thank you!',
  replyTime: 'We reply within 24 to 48 hours.',
  whereItGoes: IS_HOSTED
    ? 'What you send goes to the staff’s inbox.'
    : "What you send goes to the administrator's inbox in this browser.",
  cards: { email: 'Email', chat: 'Live Chat', office: 'Office' },
  chatHours: 'Mon-Fri 9am-5pm CET',
  noChat: 'The chat is not open on this site. Use the form.',
  officePlace: 'Stockholm, Sweden',
});
