import type { Gateway } from '@/lib/domain/payments/provider';
import type { Setup } from '@/lib/market/operation';
import type { ServerSettings } from './settings';

// A shop that uses neither never pays for loading their libraries.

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
