import { IS_HOSTED } from '@/lib/build-settings';
import type { adminSecurityTexts } from '../en/admin-security';

export const adminSecurity: typeof adminSecurityTexts.en = {
  warning: IS_HOSTED
    ? 'Servern ser till att gränserna nedan hålls. Valen för HTTPS och CSP gäller bara filen för andra webbhotell: servern sätter sina säkerhetshuvuden själv.'
    : 'Kontrollerna körs i webbläsaren. De ger inget skydd mot den som äger den här webbläsaren.',
  access: 'Åtkomst',
  rateLimit: {
    label: 'Högsta antal ändringar per minut',
    hint: 'Gäller per konto. En massåtgärd räknas som en ändring. Upprepade försök med fel lösenord bromsas alltid.',
  },
  sessionTimeout: {
    label: 'Tidsgräns för session (minuter)',
    hint: 'Loggar ut en inaktiv administratör och inaktiva användare som inte har valt ”Kom ihåg mig”.',
  },
  twoFactorAuth: {
    label: 'Tvåfaktorsinloggning för personal',
    hint: 'Var och en ställer in en autentiseringsapp vid nästa inloggning. När det slås på loggas de andra ut.',
  },
  review: 'Granskning',
  reviewListings: {
    label: 'Granska annonser innan de publiceras',
    hint: 'Ny text och nya bilder väntar på en moderator, om inte säljaren är betrodd och inget har flaggats.',
  },
  trustAfter: {
    label: 'Godkända annonser som ger förtroende',
    hint: 'Ett avslag eller en avstängning nollställer räkningen.',
  },
  dataEncryption: {
    label: 'Datakryptering',
    hint: 'Säkerhetskopior kräver en lösenfras och krypteras med AES-GCM.',
  },
  host: 'Webbvärd',
  hostLead:
    'De här två sköts av webbvärden. Reglagen styr konfigurationen som du laddar ner till den.',
  enforceHttps: {
    label: 'Kräv HTTPS',
    hint: 'Lägger till Strict-Transport-Security, och för nginx en omdirigering.',
  },
  enableCsp: {
    label: 'Content Security Policy',
    hint: 'Lägger till ett HTTP-huvud som förbjuder inbäddning i ramar. Byggda sidor har alltid en egen skriptpolicy.',
  },
  inForce: 'Gäller på den här sidan',
  notInForce: 'Gäller inte på den här sidan',
  hostKind: 'Konfiguration för',
  hosts: {
    _headers: 'Netlify eller Cloudflare Pages',
    'vercel.json': 'Vercel',
    'cloudfront.json': 'CloudFront',
    'sammet.nginx.conf': 'nginx',
  },
  download: 'Ladda ner konfiguration',
  privacy: 'Integritetssida',
  privacyLead:
    'Välj vilka rättigheter integritetssidan beskriver. Valet innebär inte att webbplatsen uppfyller någon lag.',
  laws: {
    gdpr: 'GDPR (EU)',
    ccpa: 'CCPA (Kalifornien)',
    pdpa: 'PDPA (Singapore)',
    lgpd: 'LGPD (Brasilien)',
  },
  save: 'Spara inställningar',
  saved: 'Säkerhetsinställningarna har sparats.',
};
