import type { ServerResponse } from 'node:http';
import { guestIdentity, type SessionRole } from '@/lib/domain/session/session';
import { audienceOf, summarise, type Topic } from '@/lib/domain/topic';
import type { Setup } from '@/lib/market/operation';
import { HEARTBEAT } from '@/lib/protocol/http';
import { findHolders, forPage, type Audiences } from './identity';

/** Everyone hears the public topics, so they are gathered and sent at most this often. */
const PUBLIC_PAUSE = 1000;
/** `catalogue` makes a page search again, so it is told to a few streams at a time: 100 a second. */
const CATALOGUE_ROUND = { streams: 25, pause: 250 };
/** A client this many bytes behind has stopped reading. */
const MOST_UNSENT = 256 * 1024;

export interface Listener {
  response: ServerResponse;
  address: string;
  tokens: Record<SessionRole, string | null>;
  holders: Audiences;
  guestId: string;
}

function audiencesOf({ holders: { member, staff }, guestId }: Listener): string[] {
  return [member ?? guestIdentity(guestId), ...(staff ? ['staff', staff] : [])];
}

const frameOf = (topics: Topic[]): string => `data: ${JSON.stringify(forPage(topics))}\n\n`;

function sendTo({ response }: Listener, frame: string): void {
  if (response.writableLength > MOST_UNSENT) response.destroy();
  else if (!response.writableEnded) response.write(frame);
}

/** The open event streams of this process. Each is told only the topics that it may hear of. */
export class Streams {
  private readonly all = new Set<Listener>();
  private readonly byAudience = new Map<string, Set<Listener>>();
  private readonly byAddress = new Map<string, number>();
  private readonly publicTopics = new Set<Topic>();
  private publicTimer: NodeJS.Timeout | undefined;
  private readonly heartbeat = setInterval(() => this.broadcast([]), HEARTBEAT).unref();
  private readonly owedCatalogue = new Set<Listener>();
  private readonly catalogueTimer = setInterval(
    () => this.tellOfCatalogue(),
    CATALOGUE_ROUND.pause,
  ).unref();
  private readonly unsubscribe: () => void;
  private isClosed = false;

  constructor(private readonly setup: Setup) {
    this.unsubscribe = setup.store.subscribe((topics) => this.pass(topics));
  }

  get count(): number {
    return this.all.size;
  }

  countFrom(address: string): number {
    return this.byAddress.get(address) ?? 0;
  }

  add(listener: Listener): void {
    if (this.isClosed) return void listener.response.end();
    this.all.add(listener);
    this.byAddress.set(listener.address, this.countFrom(listener.address) + 1);
    for (const audience of audiencesOf(listener)) {
      this.byAudience.set(audience, (this.byAudience.get(audience) ?? new Set()).add(listener));
    }
    listener.response.once('close', () => this.remove(listener));
    sendTo(listener, frameOf([]));
  }

  private remove(listener: Listener): void {
    this.all.delete(listener);
    this.owedCatalogue.delete(listener);
    const left = this.countFrom(listener.address) - 1;
    if (left > 0) this.byAddress.set(listener.address, left);
    else this.byAddress.delete(listener.address);
    for (const audience of audiencesOf(listener)) {
      const listeners = this.byAudience.get(audience);
      listeners?.delete(listener);
      if (listeners?.size === 0) this.byAudience.delete(audience);
    }
  }

  private pass(topics: Topic[]): void {
    const heard = new Map<Listener, Topic[]>();
    for (const topic of topics) {
      const audience = audienceOf(topic);
      if (topic === 'catalogue') this.all.forEach((listener) => this.owedCatalogue.add(listener));
      else if (audience === 'anyone') this.publicTopics.add(topic);
      else
        for (const listener of this.byAudience.get(audience) ?? [])
          heard.set(listener, [...(heard.get(listener) ?? []), topic]);
    }
    for (const [listener, own] of heard) {
      sendTo(listener, frameOf(own));
      if (own.some((topic) => topic.startsWith('session:'))) void this.recheck(listener);
    }
    if (!this.publicTimer) this.sendPublic();
    if (topics.includes('everything')) void this.recheckAll();
  }

  private sendPublic(): void {
    this.publicTimer = undefined;
    if (this.publicTopics.size === 0) return;
    this.broadcast(summarise([...this.publicTopics]));
    this.publicTopics.clear();
    this.publicTimer = setTimeout(() => this.sendPublic(), PUBLIC_PAUSE).unref();
  }

  private tellOfCatalogue(): void {
    for (const listener of [...this.owedCatalogue].slice(0, CATALOGUE_ROUND.streams)) {
      this.owedCatalogue.delete(listener);
      sendTo(listener, frameOf(['catalogue']));
    }
  }

  private broadcast(topics: Topic[]): void {
    const frame = frameOf(topics);
    for (const listener of this.all) sendTo(listener, frame);
  }

  /** Ends a stream whose session has ended, or cannot be checked. Its page then opens a new one. */
  private async recheck(listener: Listener): Promise<void> {
    const { member, staff } = listener.holders;
    if (!member && !staff) return;
    const found = await findHolders(this.setup, listener.tokens).catch(() => null);
    if (found?.member !== member || found.staff !== staff) listener.response.end();
  }

  /** A session can also end by being idle, which nothing announces. */
  async recheckAll(): Promise<void> {
    for (const listener of [...this.all]) await this.recheck(listener);
  }

  close(): void {
    this.isClosed = true;
    this.unsubscribe();
    clearInterval(this.heartbeat);
    clearInterval(this.catalogueTimer);
    for (const { response } of this.all) response.end();
  }
}
