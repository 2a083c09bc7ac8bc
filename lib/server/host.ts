import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { pino } from 'pino';
import { MINUTE } from '@/lib/domain/time';
import { createFileHandler } from '@/lib/hosting/file-host.mjs';
import { securityHeaders } from '@/lib/hosting/policy.mjs';
import { allOperations } from '@/lib/market/areas';
import type { Setup } from '@/lib/market/operation';
import { addressesOf } from './addresses';
import { createApi } from './http/api';
import { drainerOf } from './http/drain';
import { heavyWorkLimiter } from './http/heavy-work';
import { minuteLimiter } from './http/limits';
import { Streams } from './http/streams';
import type { HostedSetup } from './marketplace';
import { createPages, isFilledPage } from './pages/routes';
import { logError } from './server';
import { mailerFor, metricsFor } from './services';
import type { ServerSettings } from './settings';
import { tidy } from './upkeep';
import { startWorker } from './worker';

const TIDY_EVERY = 10_000;
const RECHECK_EVERY = MINUTE;
/** Longer than a proxy keeps an idle connection, so that it never sends on one that is closing. */
const KEEP_ALIVE = 75_000;

export interface Hosting {
  port: number;
  /** Lets requests under way finish. */
  stop: () => Promise<void>;
}

/** The page's own policy allows Stripe, and pictures from anywhere, and a second policy can only narrow it. */
function headersFor(setup: Setup, settings: ServerSettings): Map<string, string> {
  const headers = securityHeaders({
    enforceHttps: settings.SAMMET_URL?.startsWith('https:') ?? false,
    enableCsp: true,
  });
  if (!setup.takesPictureAddresses)
    headers['Content-Security-Policy'] += "; img-src 'self' blob: data:";
  if (!setup.gateway)
    headers['Content-Security-Policy'] +=
      "; script-src 'self' 'unsafe-inline'; connect-src 'self'; frame-src 'none'";
  return new Map(Object.entries(headers));
}

/** Serves the screens in `siteDir` and the operations on one port. */
export async function host(
  marketplace: HostedSetup,
  settings: ServerSettings,
  { siteDir, port, address }: { siteDir: string; port: number; address: string },
): Promise<Hosting> {
  const [operations, mailerAt] = await Promise.all([allOperations(), mailerFor(settings)]);
  const streams = new Streams(marketplace);
  const metrics = await metricsFor(settings, marketplace.store, streams);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE }).listen(port, address);
  const drain = drainerOf(server);
  await once(server, 'listening');
  const listening = (server.address() as { port: number }).port;
  const publicUrl = settings.SAMMET_URL ?? addressesOf(address, listening).at(-1) ?? '';
  const setup = { ...marketplace, publicUrl, sendMail: mailerAt(publicUrl) };

  const log = pino({ level: settings.SAMMET_LOG, base: { pid: process.pid } });
  const shared = {
    setup,
    settings,
    operations,
    streams,
    limit: minuteLimiter(),
    heavyWork: heavyWorkLimiter(),
    log,
    metrics,
  };
  const serveApi = getRequestListener(createApi(shared).fetch);
  const servePage = getRequestListener(createPages(shared, siteDir).fetch);
  const serveFile = createFileHandler(siteDir);
  const headers = headersFor(setup, settings);

  server.on('request', (request, response) => {
    response.setHeaders(headers);
    if (isFilledPage(request)) return void servePage(request, response);
    if (!request.url?.startsWith('/api/')) return serveFile(request, response);
    response.setHeader('cache-control', 'no-store');
    void serveApi(request, response);
  });
  const report = (error: unknown): void => logError(log, error);
  const stopWorker = startWorker(setup, report);
  const timers = [
    setInterval(() => tidy(setup.store).catch(report), TIDY_EVERY),
    setInterval(() => streams.recheckAll(), RECHECK_EVERY),
  ];

  return {
    port: listening,
    async stop() {
      timers.forEach(clearInterval);
      streams.close();
      await Promise.all([drain(), stopWorker()]);
      metrics?.close();
    },
  };
}
