import { IS_HOSTED } from '@/lib/build-settings';
import { defineTexts } from '../dictionary';

export const adminSecurityTexts = defineTexts('adminSecurity', {
  warning: IS_HOSTED
    ? 'The server enforces the limit and the timeout. Its own headers follow its settings, not the two for other hosts below.'
    : 'These checks run in the browser. They protect nothing from whoever owns this browser.',
  access: 'Access',
  rateLimit: {
    label: 'Rate limit (writes a minute)',
    hint: 'For each account. A bulk action counts as one. Repeated wrong passwords are always slowed.',
  },
  sessionTimeout: {
    label: 'Session timeout (minutes)',
    hint: 'Signs out an idle admin, and idle sessions that are not remembered.',
  },
  twoFactorAuth: {
    label: 'Two-factor sign-in for staff',
    hint: 'Each sets up an authenticator app at their next sign-in. Turning it on signs the others out.',
  },
  review: 'Review',
  reviewListings: {
    label: 'Review listings before they are published',
    hint: 'New text and pictures wait for a moderator, unless the seller is trusted and nothing is flagged.',
  },
  trustAfter: {
    label: 'Approved listings that earn trust',
    hint: 'A rejection or a suspension starts the count anew.',
  },
  dataEncryption: {
    label: 'Data encryption',
    hint: 'Backups need a passphrase, and are encrypted with AES-GCM.',
  },
  host: 'Host',
  hostLead:
    'These two belong to the host. The toggles shape the configuration that you download for it.',
  enforceHttps: {
    label: 'Enforce HTTPS',
    hint: 'Adds Strict-Transport-Security, and for nginx a redirect.',
  },
  enableCsp: {
    label: 'Content Security Policy',
    hint: 'Adds a header that forbids framing. Built pages always carry their own script policy.',
  },
  inForce: 'In force on this page',
  notInForce: 'Not in force on this page',
  hostKind: 'Configuration for',
  hosts: {
    _headers: 'Netlify or Cloudflare Pages',
    'vercel.json': 'Vercel',
    'cloudfront.json': 'CloudFront',
    'sammet.nginx.conf': 'nginx',
  },
  download: 'Download configuration',
  privacy: 'Privacy page',
  privacyLead:
    'Choose which rights the privacy page describes. This does not make the site compliant with any law.',
  laws: {
    gdpr: 'GDPR (EU)',
    ccpa: 'CCPA (California)',
    pdpa: 'PDPA (Singapore)',
    lgpd: 'LGPD (Brazil)',
  },
  save: 'Save Settings',
  saved: 'Security settings saved successfully!',
});
