import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { now } from '@/lib/domain/time';
import { countCases } from '@/lib/market/moderation/queue';
import type { Reader, Store } from '@/lib/storage/store';
import type { Streams } from './http/streams';
import type { Metrics } from './server';

/** In seconds. */
const BUCKETS = [0.01, 0.05, 0.2, 1, 5];

/** What the whole shop has waiting, which is the same from every process. */
function backlogIn(registry: Registry): (tables: Reader) => Promise<void> {
  const registers = [registry];
  const cases = new Gauge({
    name: 'sammet_open_cases',
    help: 'Cases that wait for the staff.',
    labelNames: ['kind'],
    registers,
  });
  const failing = new Gauge({
    name: 'sammet_failing_jobs',
    help: 'Jobs that keep failing, or were refused.',
    registers,
  });
  const delay = new Gauge({
    name: 'sammet_job_delay_seconds',
    help: 'How long the oldest due job has waited.',
    labelNames: ['queue'],
    registers,
  });

  return async (tables) => {
    for (const [kind, count] of Object.entries(await countCases(tables)))
      cases.set({ kind }, count);
    failing.set(await tables.count('jobs', 'failingSince', []));
    for (const queue of ['money', 'mail'] as const) {
      const [oldest] = await tables.find('jobs', 'queue,dueAt', [queue, { to: now() }], 1);
      delay.set({ queue }, oldest?.dueAt ? (Date.now() - Date.parse(oldest.dueAt)) / 1000 : 0);
    }
  };
}

/** Serves `/metrics` on a port of its own, which the proxy knows nothing of. */
export async function serveMetrics(
  store: Store,
  streams: Streams,
  { port, host }: { port: number; host: string },
): Promise<Metrics> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: 'sammet_request_seconds',
    help: 'Requests, but for plain files.',
    labelNames: ['route', 'status'],
    buckets: BUCKETS,
    registers,
  });
  const open = new Gauge({
    name: 'sammet_open_streams',
    help: 'Pages that listen to this process.',
    registers,
  });
  const isUp = new Gauge({
    name: 'sammet_database_up',
    help: '1 while the database answers.',
    registers,
  });
  const readBacklog = backlogIn(registry);

  async function collect(): Promise<string> {
    open.set(streams.count);
    isUp.set(
      await store.read(readBacklog).then(
        () => 1,
        () => 0,
      ),
    );
    return registry.metrics();
  }

  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    void collect().then((text) =>
      response.writeHead(200, { 'content-type': registry.contentType }).end(text),
    );
  });
  await once(server.listen(port, host), 'listening');
  return {
    count: ({ route, status, ms }) => requests.observe({ route, status }, ms / 1000),
    close: () => server.close().closeAllConnections(),
  };
}
