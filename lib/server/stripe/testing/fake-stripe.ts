import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { FakeBooks, Refusal, type Form } from './fake-books';

export const KEYS = { secretKey: 'sk_live_of_the_fake', publishableKey: 'pk_live_of_the_fake' };
const WEBHOOK_SECRET = 'whsec_of_the_fake';

interface Fault {
  call: RegExp;
  /** `hang` never answers, `500` is stored under the idempotency key, and anything else is a refusal's code. */
  how: string;
  /** Whether the call has had its effect. */
  when: 'before' | 'after';
  times: number;
  onHit?: () => void;
}

type Answer = [status: number, body: string];

/** Stripe's API on a loopback port, as far as the shop uses it, with faults to order. */
export class FakeStripe extends FakeBooks {
  /** Everything that it has been sent. */
  readonly heard: string[] = [];
  takesPayments = true;
  private faults: Fault[] = [];
  private readonly stored = new Map<string, { sent: string; answer: Answer }>();
  private readonly server = createServer(async (request, response) => {
    const answer = this.answer(request, await text(request));
    if (answer) response.writeHead(answer[0], { 'stripe-should-retry': 'false' }).end(answer[1]);
  });

  static async start() {
    const fake = new FakeStripe();
    await once(fake.server.listen(0, '127.0.0.1'), 'listening');
    return fake;
  }

  get port() {
    return (this.server.address() as AddressInfo).port;
  }

  /** For a `sammet host`. */
  get settings() {
    return {
      STRIPE_SECRET_KEY: KEYS.secretKey,
      STRIPE_PUBLISHABLE_KEY: KEYS.publishableKey,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      SAMMET_STRIPE_TEST_PORT: String(this.port),
    };
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** Resolves when a call, such as `POST /v1/refunds`, first meets the fault. */
  fail(call: RegExp, how: string, when: Fault['when'] = 'before', times = Infinity) {
    return new Promise<void>((onHit) => this.faults.push({ call, how, when, times, onHit }));
  }

  recover() {
    this.faults = [];
  }

  /** As Stripe may after a day. */
  forgetKeys() {
    this.stored.clear();
  }

  event(type: Stripe.Event.Type, object: object, { secret = WEBHOOK_SECRET, age = 0 } = {}) {
    const payload = JSON.stringify({ id: 'evt_1', object: 'event', type, data: { object } });
    const timestamp = Math.floor(Date.now() / 1000) - age;
    return {
      payload,
      signature: Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp }),
    };
  }

  private answer({ method, url, headers }: IncomingMessage, body: string): Answer | null {
    const { pathname, searchParams } = new URL(url!, 'http://fake');
    const [call, key] = [`${method} ${pathname}`, headers['idempotency-key'] as string | undefined];
    this.heard.push(decodeURIComponent(`${method} ${url} ${body}`));
    const refusal = ({ status, code, more }: Refusal): Answer => [
      status,
      JSON.stringify({
        error: { type: status < 500 ? 'invalid_request_error' : 'api_error', code, ...more },
      }),
    ];
    if (headers.authorization?.replace('_test_', '_live_') !== `Bearer ${KEYS.secretKey}`)
      return refusal(new Refusal('api_key_invalid', 401));

    const fault = this.faults.find((each) => each.times > 0 && each.call.test(call));
    const earlier = key ? this.stored.get(key) : undefined;
    const carryOut = (): Answer => {
      try {
        const form = Object.fromEntries(
          method === 'GET' ? searchParams : new URLSearchParams(body),
        );
        return [200, JSON.stringify(this.route(call, form))];
      } catch (error) {
        if (error instanceof Refusal) return refusal(error);
        throw error;
      }
    };

    let answer = earlier?.answer ?? (fault?.when === 'before' ? null : carryOut());
    if (fault && fault.how !== 'hang')
      answer = earlier?.answer ?? refusal(new Refusal(fault.how, fault.how === '500' ? 500 : 400));
    if (key && answer && !earlier) this.stored.set(key, { sent: call + body, answer });
    if (earlier && earlier.sent !== call + body)
      answer = refusal(new Refusal('', 400, { type: 'idempotency_error' }));
    if (!fault) return answer;
    fault.times--;
    fault.onHit?.();
    return fault.how === 'hang' ? null : answer;
  }

  private route(call: string, form: Form): object {
    const id = /[a-z]+_\d+/.exec(call)?.[0] ?? '';
    const list = (all: { created: number }[]) => ({
      object: 'list',
      has_more: false,
      data: all
        .filter(({ created }) => created >= Number(form['created[gte]'] ?? 0))
        .filter((each) =>
          ['payment_intent', 'transfer_group'].every(
            (name) => !form[name] || form[name] === Reflect.get(each, name),
          ),
        )
        .reverse(),
    });
    const routes: Record<string, () => object> = {
      'POST /v1/payment_intents': () => this.createIntent(form),
      'GET /v1/payment_intents': () => list(this.intents),
      'GET /v1/payment_intents/:id': () => this.find(this.intents, id),
      'POST /v1/payment_intents/:id/confirm': () => this.confirm(id, form),
      'POST /v1/payment_intents/:id/capture': () => this.capture(id),
      'POST /v1/payment_intents/:id/cancel': () => this.cancel(id),
      'POST /v1/refunds': () => this.refund(form),
      'GET /v1/refunds': () => list(this.refunds),
      'GET /v1/disputes': () => list(this.disputes),
      'POST /v1/transfers': () => this.transfer(form),
      'GET /v1/transfers': () => list(this.transfers),
      'POST /v1/transfers/:id/reversals': () => this.reverse(id, form),
      'GET /v1/account': () => ({ charges_enabled: this.takesPayments }),
      'POST /v1/accounts': () => this.createAccount(),
      'GET /v1/accounts/:id': () => this.find(this.accounts, id),
      'POST /v1/accounts/:id/login_links': () => ({
        url: `https://connect.stripe.com/express/${id}`,
      }),
      'POST /v1/account_links': () => ({ url: `https://connect.stripe.com/setup/${form.account}` }),
    };
    const route = routes[id ? call.replace(id, ':id') : call];
    if (!route) throw new Refusal('unknown_route', 404);
    return route();
  }
}
