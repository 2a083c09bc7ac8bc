import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { Failure } from '@/lib/domain/failure';
import { logError, type Server } from '../server';
import { answerPhoto, leaveIfAsked, openStream } from './browser-routes';
import { describeApi } from './openapi';
import { answerOperation } from './operation-route';
import { answerUnsubscribe, answerWebhook } from './outside-routes';
import { logRequests } from './request-log';
import { statusOf } from './statuses';
import { Visit, type Exchange } from './visit';

function refuse({ log }: Server, error: unknown, exchange: Exchange): Response {
  if (!(error instanceof Failure)) logError(log, error);
  const { code, details } = error instanceof Failure ? error : new Failure('unexpected');
  const status = statusOf(code);
  if (status === 429) exchange.header('retry-after', String(details.count));
  // The rest of the body has not been read, and will not be.
  if (code === 'too-large') exchange.header('connection', 'close');
  return exchange.json({ failure: { code, details } }, status);
}

/** Everything under `/api`. */
export function createApi(server: Server): Hono<{ Bindings: HttpBindings }> {
  const { setup, settings, operations, limit } = server;
  const api = new Hono<{ Bindings: HttpBindings }>().basePath('/api');
  const description = describeApi(operations);

  api.use(
    logRequests(server, ({ req }) => {
      const name = req.path.slice('/api/'.length);
      if (operations.has(name)) return name;
      return /^(events|health|photos|stripe|unsubscribe)\b/.exec(name)?.[0] ?? 'other';
    }),
  );

  api.get('/health', async (exchange) => {
    await setup.store.read((tables) => tables.get('meta', 'seeded'));
    return exchange.json({ status: 'ok' });
  });

  api.use(async (exchange, next) => {
    const { address } = new Visit(exchange, settings);
    limit(`address:${address}`, settings.SAMMET_REQUESTS_PER_ADDRESS);
    await next();
  });

  api.post('/stripe/webhook', (exchange) => answerWebhook(server, exchange));
  api.on(['GET', 'POST'], '/unsubscribe/:accountId/:key/:topic', (exchange) =>
    answerUnsubscribe(server, exchange, exchange.req.param()),
  );

  api.use(async (exchange, next) => {
    const visit = new Visit(exchange, settings);
    // A link from elsewhere may open a photo or the description, which change nothing.
    const isPlainRead =
      exchange.req.method === 'GET' &&
      exchange.req.path !== '/api/events' &&
      !exchange.req.header('origin');
    if (!isPlainRead && !visit.isFromOwnOrigin) throw new Failure('foreign-origin');
    await leaveIfAsked(server, visit);
    await next();
  });

  api.get('/openapi.json', (exchange) => exchange.json(description));
  api.get('/events', (exchange) => openStream(server, exchange));
  api.get('/photos/:photoId/:size', (exchange) =>
    answerPhoto(server, exchange, exchange.req.param()),
  );

  api.post('/:operation', (exchange) =>
    answerOperation(server, exchange, exchange.req.param('operation')),
  );

  api.notFound((exchange) => refuse(server, new Failure('unknown-operation'), exchange));
  api.onError((error, exchange) => refuse(server, error, exchange));
  return api;
}
