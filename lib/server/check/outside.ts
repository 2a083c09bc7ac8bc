import type { Capabilities } from '@/lib/domain/capabilities';
import { NO_ANSWER, Setback } from '@/lib/domain/jobs/job';
import { verifySmtp } from '../mail/smtp';
import { gatewayFor } from '../services';
import { isLiveKey, type ServerSettings } from '../settings';
import { findingsOn, type Finding } from './finding';

const TIMEOUT = 10_000;

export async function checkMail({
  SMTP_URL,
  SAMMET_MAIL_FROM,
}: ServerSettings): Promise<Finding[]> {
  const { ready, advice, notReady } = findingsOn('Mail');
  if (!SMTP_URL)
    return [
      notReady(
        'None is sent, so registration shows anyone whether an address is a member’s. Set SMTP_URL.',
      ),
    ];
  const server = await verifySmtp(SMTP_URL).then(
    () => ready('The mail server answers and lets the shop in. No mail was sent to try it.'),
    ({ code }: NodeJS.ErrnoException) =>
      notReady(
        code === 'EAUTH'
          ? 'The mail server refuses the name or the password in SMTP_URL.'
          : `The mail server in SMTP_URL cannot be reached (${code}).`,
      ),
  );
  return SAMMET_MAIL_FROM
    ? [server]
    : [
        server,
        advice(
          'It comes from no-reply at the shop’s own domain, which shows in an inbox. SAMMET_MAIL_FROM can name a neutral sender.',
        ),
      ];
}

export async function checkPayments(settings: ServerSettings): Promise<Finding[]> {
  const { ready, notReady } = findingsOn('Payments');
  const gateway = await gatewayFor(settings);
  if (!gateway)
    return [
      notReady(
        'Checkout takes test cards, and no money moves. Set STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET.',
      ),
    ];
  try {
    const takesPayments = await gateway.takesPayments();
    if (!isLiveKey(settings.STRIPE_SECRET_KEY))
      return [notReady('Stripe accepts the secret key, but it is a test key, so no money moves.')];
    if (!takesPayments)
      return [
        notReady('Stripe has not yet cleared the account to take payments. See its dashboard.'),
      ];
    return [
      ready(
        'Stripe accepts the secret key and takes payments. Only a purchase can try the other two keys.',
      ),
    ];
  } catch (error) {
    if (!(error instanceof Setback)) throw error;
    return [
      notReady(
        error.code === NO_ANSWER
          ? 'Stripe cannot be reached.'
          : `Stripe refuses STRIPE_SECRET_KEY (${error.code}).`,
      ),
    ];
  }
}

/** What tells that the shop of these settings is not the one at that address, or null. */
async function ailmentOf(url: string, settings: ServerSettings): Promise<string | null> {
  try {
    const response = await fetch(`${url}/api/support.getCapabilities`, {
      method: 'POST',
      body: '{}',
      signal: AbortSignal.timeout(TIMEOUT),
      redirect: 'manual',
    });
    const { answer } = (await response.json().catch(() => ({}))) as { answer?: Capabilities };
    if (!answer) return `it answers ${response.status}, and not as a running shop does`;
    if (answer.isDemo) return 'what answers is a demo';
    const isAlike =
      answer.sendsMail === Boolean(settings.SMTP_URL) &&
      answer.publishableKey === (settings.STRIPE_PUBLISHABLE_KEY ?? null);
    return isAlike ? null : 'the shop there was started with other settings for mail or Stripe';
  } catch (error) {
    const { name, cause } = error as { name: string; cause?: { code?: string } };
    return `it does not answer (${cause?.code ?? name})`;
  }
}

export async function checkAddress(settings: ServerSettings): Promise<Finding[]> {
  const { SAMMET_URL: url, SAMMET_PROXIES } = settings;
  const { ready, notReady } = findingsOn('Address');
  if (!url) return [notReady('Mail and search engines need the public address. Set SAMMET_URL.')];
  const ailment = await ailmentOf(url, settings);
  return [
    ailment
      ? notReady(
          `${url} was asked, but ${ailment}. Start the shop and its proxy with these settings.`,
        )
      : ready(`A shop answers at ${url}.`),
    ...(url.startsWith('https:')
      ? []
      : [notReady('Without https, passwords and purchases travel in the open.')]),
    ...(SAMMET_PROXIES.rules.length > 0
      ? []
      : [notReady('Everyone behind the proxy shares one address’s limits. Set SAMMET_PROXIES.')]),
  ];
}
