import { html } from 'hono/html';
import { LANGUAGES } from '@/lib/domain/discretion/preferences';
import { Failure } from '@/lib/domain/failure';
import { oneOf } from '@/lib/domain/one-of';
import { hearFromGateway } from '@/lib/market/payments/gateway-news';
import { perform } from '@/lib/market/perform';
import { DEFAULT_LANGUAGE } from '@/lib/settings';
import { LETTER_TEXTS } from '../mail/compose';
import type { Server } from '../server';
import { readBytes } from './body';
import { Visit, type Exchange } from './visit';

// These are called by Stripe and by mail programs. Each proves itself, and no cookie counts.

const WEBHOOK_LIMIT = 512 * 1024;

/** `POST /api/stripe/webhook` */
export async function answerWebhook(
  { setup, settings }: Server,
  exchange: Exchange,
): Promise<Response> {
  if (!setup.gateway) throw new Failure('unknown-operation');
  const { readWebhook } = await import('../stripe/webhook');
  const news = readWebhook(
    await readBytes(exchange, WEBHOOK_LIMIT),
    exchange.req.header('stripe-signature') ?? '',
    settings.STRIPE_WEBHOOK_SECRET,
  );
  if (news) await setup.store.write((tables) => hearFromGateway(tables, news));
  return exchange.json({ status: 'ok' });
}

/**
 * `/api/unsubscribe/…`, a page that is as neutral as the mail. Only a POST has any effect, since
 * mail filters open every link.
 */
export async function answerUnsubscribe(
  { setup, settings }: Server,
  exchange: Exchange,
  input: object,
): Promise<Response> {
  const language = oneOf(LANGUAGES, exchange.req.query('language') ?? null) ?? DEFAULT_LANGUAGE;
  const t = LETTER_TEXTS[language].unsubscribe;
  const page = (content: ReturnType<typeof html>): ReturnType<typeof html> =>
    html`<!doctype html>
      <html lang="${language}">
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <link rel="icon" href="data:," />
        <title>${t.title}</title>
        <main style="font: 1rem/1.5 system-ui; max-width: 30rem; margin: 3rem auto; padding: 1rem">
          <h1>${t.title}</h1>
          ${content}
        </main>
      </html>`;

  if (exchange.req.method !== 'POST') {
    const button = html`<button style="font: inherit; padding: 0.75rem 1rem">${t.action}</button>`;
    return exchange.html(page(html`<form method="post">${button}</form>`));
  }
  try {
    const caller = new Visit(exchange, settings).caller(null);
    await perform(setup, { name: 'account.unsubscribe', input, caller });
    return await exchange.html(page(html`<p>${t.done}</p>`));
  } catch (error) {
    if (!(error instanceof Failure) || error.code === 'offline') throw error;
    return exchange.html(page(html`<p>${t.outdated}</p>`), 404);
  }
}
