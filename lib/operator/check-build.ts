import { LEGAL_TEXTS, readLegalText } from '@/lib/legal/read-legal-text';

const HASH = /^pbkdf2-sha256:\d+:[0-9a-f]+:[0-9a-f]{64}$/;

function problemsInAdminLogin(environment: NodeJS.ProcessEnv): string[] {
  const { NEXT_PUBLIC_ADMIN_USERNAME: name, NEXT_PUBLIC_ADMIN_PASSWORD_HASH: hash = '' } =
    environment;
  if ((name && HASH.test(hash)) || (!name && !hash)) return [];
  return [
    'Set both NEXT_PUBLIC_ADMIN_USERNAME and NEXT_PUBLIC_ADMIN_PASSWORD_HASH, the latter from `npm run hash-password`.',
  ];
}

function problemsInAddress({ SAMMET_URL: url }: NodeJS.ProcessEnv): string[] {
  const isAddress = !url || (/^https?:\/\//.test(url) && URL.canParse(url));
  return isAddress ? [] : ['SAMMET_URL must be an address, such as https://shop.example.'];
}

function problemsInLegalText(name: (typeof LEGAL_TEXTS)[number]): string[] {
  try {
    readLegalText(name);
    return [];
  } catch (error) {
    return [(error as Error).message];
  }
}

/** What else an operator can get wrong, once the settings are right. */
export function problemsInBuild(environment: NodeJS.ProcessEnv): string[] {
  return [
    ...problemsInAdminLogin(environment),
    ...problemsInAddress(environment),
    ...LEGAL_TEXTS.flatMap(problemsInLegalText),
  ];
}
