import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { randomHex } from '@/lib/crypto/web-crypto';
import type { AnswerOf, InputOf, OperationName } from '@/lib/market/areas';

const CONNECTIONS = 16;
/** A new process and its new connections take this long to get near their lasting speed. */
const WARM_UP = 10_000;
const DURATION = 8000;

/** All the load comes from one address. */
const NO_LIMIT = '999999999';
export const NO_LIMITS = {
  SAMMET_REQUESTS_PER_ADDRESS: NO_LIMIT,
  SAMMET_OPEN_COMMANDS_PER_ADDRESS: NO_LIMIT,
  SAMMET_STREAMS_PER_ADDRESS: NO_LIMIT,
};

/** On Node's plain client, since `fetch` would take much of the two cores for itself. */
export class Load {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(private readonly port: number) {}

  async send(route: string, cookie: string, body?: string): Promise<IncomingMessage> {
    const headers = { cookie, 'idempotency-key': randomHex(16) };
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request({
      agent: this.agent,
      host: '127.0.0.1',
      port: this.port,
      path: `/api/${route}`,
      method,
      headers,
    }).end(body);
    return ((await once(sent, 'response')) as [IncomingMessage])[0];
  }

  async call<Name extends OperationName>(
    cookie: string,
    name: Name,
    input?: InputOf<Name>,
  ): Promise<AnswerOf<Name>> {
    const response = await this.send(name, cookie, JSON.stringify(input ?? {}));
    const reply = (await json(response)) as { answer: AnswerOf<Name> };
    if (response.statusCode !== 200) throw new Error(`${name}: ${JSON.stringify(reply)}`);
    return reply.answer;
  }

  close(): void {
    this.agent.destroy();
  }
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;
}

/** Keeps every connection busy with `work`, which gets a new number each time. */
export async function saturate(
  work: (index: number) => Promise<unknown>,
): Promise<{ rate: number; p95: number }> {
  let index = 0;
  async function runFor(duration: number): Promise<number[]> {
    const [times, end] = [[] as number[], performance.now() + duration];
    const connection = async (): Promise<void> => {
      while (performance.now() < end) times.push(await timeOf(() => work(index++)));
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, connection));
    return times;
  }
  await runFor(WARM_UP);
  const times = await runFor(DURATION);
  return { rate: times.length / (DURATION / 1000), p95: percentile(times, 0.95) };
}
