import type { Envelope } from '@/lib/domain/mail/letter';
import { stripeGateway } from '@/lib/server/stripe/gateway';
import { FakeStripe, KEYS } from '@/lib/server/stripe/testing/fake-stripe';
import { readWebhook } from '@/lib/server/stripe/webhook';
import type { Setup } from '../operation';
import { hearFromGateway } from '../payments/gateway-news';
import { runJobs, services, store } from './market';

const running: FakeStripe[] = [];

afterEach(() => running.splice(0).forEach((fake) => fake.stop()));

/** The real SDK, before a fake of Stripe. */
export async function startGateway(timeout?: number) {
  const fake = await FakeStripe.start();
  running.push(fake);
  const offered: Partial<Setup> = {
    gateway: stripeGateway({ ...KEYS, localPort: fake.port, timeout }),
    publicUrl: 'https://shop.example',
    isShared: true,
  };
  return { fake, offered };
}

/** From now on, the market takes its payments at the fake. */
export async function withStripe(timeout?: number) {
  const { fake, offered } = await startGateway(timeout);
  Object.assign(services.always, offered);
  return fake;
}

/** A webhook arrives, and the jobs that it leaves are run. */
export async function tell(fake: FakeStripe, ...event: Parameters<FakeStripe['event']>) {
  const { payload, signature } = fake.event(...event);
  const news = readWebhook(Buffer.from(payload), signature, [fake.settings.STRIPE_WEBHOOK_SECRET]);
  await store.write((tables) => hearFromGateway(tables, news!));
  await runJobs();
}

/** From now on, mail works. Gives a way to collect what has been sent since the last time. */
export function withMail() {
  const sent: Envelope[] = [];
  services.always.sendMail = async (envelope) => void sent.push(envelope);
  return async () => {
    await runJobs();
    return sent.splice(0);
  };
}
