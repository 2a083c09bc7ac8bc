import type { Gateway } from '@/lib/domain/payments/provider';
import type { Setup } from '@/lib/market/operation';
import type { Store } from '@/lib/storage/store';
import type { Streams } from './http/streams';
import { OperatorProblem } from './problem';
import type { Metrics } from './server';
import type { ServerSettings } from './settings';

// A shop that does without one of these never pays for loading its library.

export async function gatewayFor(settings: ServerSettings): Promise<Gateway | undefined> {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_PUBLISHABLE_KEY: publishableKey } = settings;
  if (!secretKey || !publishableKey) return undefined;
  const { stripeGateway } = await import('./stripe/gateway');
  return stripeGateway({ secretKey, publishableKey, localPort: settings.SAMMET_STRIPE_TEST_PORT });
}

/** Letters link to the shop, whose address may be known only once it listens. */
export async function mailerFor({
  SMTP_URL,
  SAMMET_MAIL_FROM,
}: ServerSettings): Promise<(publicUrl: string) => Setup['sendMail']> {
  if (!SMTP_URL) return () => undefined;
  const { smtpMailer } = await import('./mail/smtp');
  return (publicUrl) => smtpMailer(SMTP_URL, SAMMET_MAIL_FROM, publicUrl);
}

export async function metricsFor(
  { SAMMET_METRICS_PORT: port, SAMMET_METRICS_HOST: host }: ServerSettings,
  store: Store,
  streams: Streams,
): Promise<Metrics | undefined> {
  if (!port) return undefined;
  const { serveMetrics } = await import('./metrics');
  return serveMetrics(store, streams, { port, host }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorProblem(
      `could not serve metrics on ${host}, port ${port} (${code}). Each process needs its own SAMMET_METRICS_PORT.`,
    );
  });
}
