import { randomHex } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { MINUTE } from '@/lib/domain/time';
import type { Reply } from '@/lib/market/perform';
import {
  FILE_HEADER,
  KEY_HEADER,
  leavingCookie,
  NO_SESSION,
  photoPath,
  SESSION_HEADER,
  type Leaving,
} from '@/lib/protocol/http';
import { wait } from '@/lib/timing';
import { eventStream, tell } from './event-stream';
import type { Call, Transport } from './transport';

/** A command whose answer does not come is sent again after each of these. */
const RETRY_PAUSES = [300, 1000, 2000];
const QUERY_TIMEOUT = 30_000;
/** An import or an upload on a slow line takes its time. */
const COMMAND_TIMEOUT = 120_000;

function bodyOf({ name, input = {} }: Call): string | FormData {
  const fields = Object.entries(input as object) as [string, unknown][];
  if (!fields.some(([, value]) => value instanceof Blob)) {
    return JSON.stringify(input, (_key, value: unknown) =>
      typeof value === 'string' ? value.replaceAll('\0', '') : value,
    );
  }
  const form = new FormData();
  for (const [field, value] of fields) form.set(field, value as string | Blob);
  // The server draws its own.
  if (name === 'photos.uploadPhoto') form.delete('thumbnail');
  return form;
}

async function readReply(response: Response): Promise<Reply | Failure> {
  if (response.headers.has(FILE_HEADER)) return { answer: await response.blob(), topics: [] };
  const { failure, ...reply } = (await response.json()) as Reply & {
    failure?: Pick<Failure, 'code' | 'details'>;
  };
  return failure ? new Failure(failure.code, failure.details) : reply;
}

/** Anything but an answer of the server's, such as a proxy's error page, means that it is away. */
async function post(path: string, request: RequestInit): Promise<Reply> {
  const reply = await fetch(`/api/${path}`, { method: 'POST', ...request })
    .then(readReply)
    .catch(() => new Failure('offline'));
  if (!(reply instanceof Failure)) return reply;
  if (reply.code === 'offline') eventStream.doubt();
  throw reply;
}

const isAway = (error: unknown): boolean => error instanceof Failure && error.code === 'offline';

/** How long a user who does the same again is taken to be repeating an unanswered command. */
const REPEAT_WINDOW = 10 * MINUTE;

/** By operation, the last call that may or may not have happened. Repeating it uses the same key. */
const unanswered = new Map<string, { sameness: string; key: string; at: number }>();

async function sendOnce(call: Call, headers: Record<string, string>): Promise<Reply> {
  const body = bodyOf(call);
  const sameness = typeof body === 'string' ? `${call.token} ${body}` : randomHex(16);
  const last = unanswered.get(call.name);
  const key =
    last?.sameness === sameness && Date.now() - last.at < REPEAT_WINDOW ? last.key : randomHex(16);
  unanswered.set(call.name, { sameness, key, at: Date.now() });
  const pauses = eventStream.isInReach() ? [...RETRY_PAUSES] : [];
  for (;;) {
    try {
      const signal = AbortSignal.timeout(COMMAND_TIMEOUT);
      const reply = await post(call.name, {
        body,
        headers: { ...headers, [KEY_HEADER]: key },
        signal,
      });
      unanswered.delete(call.name);
      tell(reply.topics);
      return reply;
    } catch (error) {
      if (!isAway(error)) throw error;
      if (call.name.endsWith('.signOut')) askToLeave('sign-out');
      const pause = pauses.shift();
      if (pause === undefined) throw error;
      await wait(pause);
    }
  }
}

function askToLeave(how: Leaving): void {
  document.cookie = leavingCookie(how);
}

/** If this call does not get through, the browser's next one will do. */
async function leave(how: Leaving): Promise<void> {
  askToLeave(how);
  // `keepalive` lets it outlast the page, which quick exit is leaving.
  await post('session.getSession', { keepalive: true }).catch(() => undefined);
}

let queue: Promise<unknown> = Promise.resolve();

function send(call: Call): Promise<Reply> {
  eventStream.start();
  const headers = { [SESSION_HEADER]: call.token ?? NO_SESSION };
  if (!call.isInTurn)
    return post(call.name, {
      body: bodyOf(call),
      headers,
      signal: AbortSignal.timeout(QUERY_TIMEOUT),
    });
  const reply = queue.then(() => sendOnce(call, headers));
  queue = reply.catch(() => undefined);
  return reply;
}

const otherTabs = typeof window === 'undefined' ? null : new BroadcastChannel('sammet.erased');

async function forget(): Promise<void> {
  eventStream.stop();
  await leave('forget');
}

/** Calls the market on the server that the page came from. */
export const transport: Transport = {
  send,
  subscribe: eventStream.subscribe,
  listenAs: eventStream.listenAs,
  onReach: eventStream.onReach,
  photoUrl: async (id, size) => photoPath(id, size),
  thumbnailUrl: (id) => photoPath(id, 'thumbnail'),
  device: {
    signOut: () => leave('sign-out'),
    signOutEveryone: forget,
    // The server's counts have no link to this browser.
    forgetSearches: async () => undefined,
    async erase() {
      otherTabs?.postMessage(null);
      await forget();
    },
    onErased(listener) {
      const stopAndTell = (): void => {
        eventStream.stop();
        listener();
      };
      otherTabs?.addEventListener('message', stopAndTell);
      return () => otherTabs?.removeEventListener('message', stopAndTell);
    },
    onDamage: () => () => undefined,
  },
  capabilities: null,
  hasSessionPerTab: false,
  sessionCheckEvery: 20_000,
};
