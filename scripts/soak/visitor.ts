import { setTimeout as pause } from 'node:timers/promises';
import { randomHex } from '@/lib/crypto/web-crypto';
import type { AnswerOf, InputOf, OperationName } from '@/lib/market/areas';
import { KEY_HEADER } from '@/lib/protocol/http';

const RETRY_PAUSE = 250;
/** The refusals that traders get from choosing at random, and from getting in each other's way. */
const RIVALRY = ['listing-sold', 'own-listing', 'stock-limit', 'cart-changed', 'parcel-moved-on'];

export interface Traffic {
  ports: number[];
  /** Of each call, with its repeats. */
  times: number[];
  repeats: number;
  refusals: string[];
  faults: string[];
}

/** Talks to any of the processes, and repeats a call with its key until it is answered. */
export class Visitor {
  constructor(
    private readonly traffic: Traffic,
    private readonly cookie: string,
  ) {}

  private address(route: string): string {
    const { ports } = this.traffic;
    return `http://127.0.0.1:${ports[Math.floor(Math.random() * ports.length)]}/api/${route}`;
  }

  /** Undefined when it is refused. */
  async call<Name extends OperationName>(
    name: Name,
    input?: InputOf<Name>,
  ): Promise<AnswerOf<Name> | undefined> {
    const request = {
      method: 'POST',
      body: JSON.stringify(input ?? {}),
      headers: { cookie: this.cookie, [KEY_HEADER]: randomHex(16) },
    };
    const startedAt = performance.now();
    for (;;) {
      const reply = await fetch(this.address(name), request)
        .then(async (response) => ({
          status: response.status,
          body: (await response.json()) as { answer?: AnswerOf<Name>; failure?: { code: string } },
        }))
        .catch(() => null);
      if (reply && reply.status !== 503) {
        this.traffic.times.push(performance.now() - startedAt);
        const { failure } = reply.body;
        if (failure) {
          const { refusals, faults } = this.traffic;
          (RIVALRY.includes(failure.code) ? refusals : faults).push(`${name}: ${failure.code}`);
        }
        return reply.body.answer;
      }
      this.traffic.repeats += 1;
      await pause(RETRY_PAUSE);
    }
  }

  /** Keeps an event stream open, and opens another now and then, as a tab that is hidden and shown. */
  async listen(isOver: () => boolean): Promise<void> {
    while (!isOver()) {
      await fetch(this.address('events'), {
        headers: { cookie: this.cookie },
        signal: AbortSignal.timeout(10_000),
      })
        .then((response) => response.body?.pipeTo(new WritableStream()))
        .catch(() => undefined);
      await pause(RETRY_PAUSE);
    }
  }
}
