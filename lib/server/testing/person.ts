import sharp from 'sharp';
import { agreedItemsOf } from '@/lib/domain/cart/cart';
import type { ListingForm } from '@/lib/domain/selling/listing-form';
import type { AnswerOf, InputOf, OperationName } from '@/lib/market/areas';
import { FORM } from '@/lib/market/testing/selling';
import { ADDRESS, CARD, CONSENT, PASSWORD } from '@/lib/market/testing/steps';
import type { Inbox } from './inbox';

type Headers = Record<string, string>;

export const picture = (width = 40, height = 30) =>
  sharp({ create: { width, height, channels: 3, background: 'plum' } });

/** One browser: its cookies, and the process that it talks to. */
export class Person {
  readonly cookies = new Map<string, string>();

  constructor(
    public shop: { url: string },
    readonly headers: Headers = {},
  ) {}

  async request(route: string, { headers, ...request }: RequestInit = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(`${this.shop.url}/api/${route}`, {
      ...request,
      headers: { cookie, ...this.headers, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^(\w+)=([^;]*)/.exec(line)!;
      this.cookies.set(name!, value!);
    }
    return response;
  }

  async post(route: string, body: BodyInit, headers?: Headers) {
    const response = await this.request(route, { method: 'POST', body, headers });
    return { status: response.status, ...(await response.json()) };
  }

  async call<Name extends OperationName>(name: Name, input?: InputOf<Name>, headers?: Headers) {
    const { status, answer, failure } = await this.post(name, JSON.stringify(input ?? {}), headers);
    if (failure) throw Object.assign(new Error(`${name}: ${failure.code}`), failure, { status });
    return answer as AnswerOf<Name>;
  }

  async register(username: string) {
    await this.call('account.register', {
      email: `${username}@example.com`,
      username,
      password: PASSWORD,
      confirmPassword: PASSWORD,
      ...CONSENT,
    });
    return this;
  }

  /** Where mail works. */
  async registerBy(inbox: Inbox, username: string, language: 'en' | 'sv' = 'en') {
    const email = `${username}@example.com`;
    const form = {
      email,
      username,
      password: PASSWORD,
      confirmPassword: PASSWORD,
      language,
      ...CONSENT,
    };
    const ticket = await this.call('account.requestRegistration', form);
    await this.call('account.confirmRegistration', { ticket, code: await inbox.nextCode(email) });
    return this;
  }

  async signIn(emailOrUsername: string, password = PASSWORD) {
    await this.call('account.signIn', { emailOrUsername, password, rememberMe: false });
    return this;
  }

  async signInAsStaff(username = 'admin', password = 'sammet-admin') {
    await this.call('admin.signIn', { username, password });
    return this;
  }

  async account() {
    return (await this.call('session.getSession')).account;
  }

  upload(bytes: Uint8Array | string) {
    const form = new FormData();
    form.set('full', new Blob([bytes as BlobPart], { type: 'image/jpeg' }));
    return this.post('photos.uploadPhoto', form);
  }

  async list(fields: Partial<ListingForm> = {}, asDraft = false) {
    const images = fields.images ?? [(await this.upload(await picture().jpeg().toBuffer())).answer];
    return this.call('selling.saveListing', { form: { ...FORM, ...fields, images }, asDraft });
  }

  /** What `orders.placeOrder` takes, once the listing is in the cart. */
  async prepareOrder(listingId: string) {
    await this.call('cart.addToCart', { listingId });
    return { address: ADDRESS, card: CARD, agreed: agreedItemsOf(await this.call('cart.getCart')) };
  }

  /** Opens the event stream. `hears` is false if the stream ends first. */
  async listen() {
    const reader = (await this.request('events'))
      .body!.pipeThrough(new TextDecoderStream())
      .getReader();
    let heard = '';
    return {
      heard: () => heard,
      async hears(text: string) {
        while (!heard.includes(text)) {
          const { done, value } = await reader.read();
          if (done) return false;
          heard += value;
        }
        return true;
      },
    };
  }
}

/** The failure's code, or `done`. */
export const outcomeOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => 'done',
    (failure) => failure.code ?? 'no-answer',
  );
