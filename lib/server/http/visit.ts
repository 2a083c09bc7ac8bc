import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context as HonoContext } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { newId } from '@/lib/crypto/web-crypto';
import type { SessionRole } from '@/lib/domain/session/session';
import { DAY } from '@/lib/domain/time';
import type { Caller } from '@/lib/market/operation';
import { LEAVING_COOKIE, NO_SESSION } from '@/lib/protocol/http';
import { digest } from '../secrets';
import type { ServerSettings } from '../settings';

export type Exchange = HonoContext<{ Bindings: HttpBindings }>;

export const COOKIES = {
  member: 'sammet_session',
  staff: 'sammet_staff',
  guest: 'sammet_guest',
  leaving: LEAVING_COOKIE,
};
export const REMEMBERED_FOR = 30 * DAY;
/** Names no session, so the market treats it as one that has ended. */
const ENDED = 'ended';

/** What the page knows its session by. It opens nothing. */
export function markerOf(token: string): string {
  return digest(`marker:${token}`).slice(0, 24);
}

/** Who a request comes from, by its cookies and its address. */
export class Visit {
  constructor(
    private readonly exchange: Exchange,
    private readonly settings: ServerSettings,
  ) {}

  private isProxy(address: string): boolean {
    return (
      isIP(address) > 0 &&
      this.settings.SAMMET_PROXIES.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4')
    );
  }

  private get peer(): string {
    return this.exchange.env.incoming.socket.remoteAddress ?? '';
  }

  /** The nearest address that is no proxy of ours. Anything further off is the client's own word. */
  get address(): string {
    const hops = (this.exchange.req.header('x-forwarded-for') ?? '')
      .split(',')
      .map((hop) => hop.trim());
    let address = this.peer;
    while (isIP(hops.at(-1) ?? '') && this.isProxy(address)) address = hops.pop() ?? address;
    return networkOf(address);
  }

  get isHttps(): boolean {
    const { SAMMET_URL } = this.settings;
    if (SAMMET_URL) return SAMMET_URL.startsWith('https:');
    return this.exchange.req.header('x-forwarded-proto') === 'https' && this.isProxy(this.peer);
  }

  /** A program sends no origin. A page does, and it must be the shop's. */
  get isFromOwnOrigin(): boolean {
    const { req } = this.exchange;
    const origin = req.header('origin');
    if (origin === undefined)
      return !['cross-site', 'same-site'].includes(req.header('sec-fetch-site') ?? '');
    if (this.settings.SAMMET_URL) return origin === this.settings.SAMMET_URL;
    return URL.canParse(origin) && new URL(origin).host === req.header('host');
  }

  get leaving(): string | undefined {
    return getCookie(this.exchange, COOKIES.leaving);
  }

  /** The session's token in the role's cookie, provided that it is the one the page expects. */
  tokenOf(role: SessionRole, marker?: string): string | null {
    const token = getCookie(this.exchange, COOKIES[role]) || null;
    if (marker === undefined) return token;
    if (marker === NO_SESSION) return null;
    return token && markerOf(token) === marker ? token : ENDED;
  }

  /** `isKept` gives a browser without a guest's cookie one, since it is about to matter. */
  caller(token: string | null, { isKept = false } = {}): Caller {
    const known = getCookie(this.exchange, COOKIES.guest);
    const secret = known || newId();
    if (!known && isKept) this.setCookie('guest', secret, true);
    const guestId = digest(secret).slice(0, 32);
    return { token, guestId, source: known ? guestId : this.address };
  }

  setCookie(kind: keyof typeof COOKIES, value: string, isRemembered: boolean): void {
    setCookie(this.exchange, COOKIES[kind], value, {
      httpOnly: true,
      sameSite: 'Lax',
      secure: this.isHttps,
      maxAge: isRemembered ? REMEMBERED_FOR / 1000 : undefined,
    });
  }

  dropCookie(kind: keyof typeof COOKIES): void {
    deleteCookie(this.exchange, COOKIES[kind]);
  }
}

/** One household has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '');
  if (isIP(plain) !== 6) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
