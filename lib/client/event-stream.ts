import type { Topic } from '@/lib/domain/topic';
import { HEARTBEAT, NO_SESSION } from '@/lib/protocol/http';
import type { Tokens } from './transport';

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 5000;
const OPENING_TIMEOUT = 10_000;

const topicListeners = new Set<(topics: Topic[]) => void>();
const reachListeners = new Set<(isInReach: boolean) => void>();

let source: EventSource | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let query = '';
let isWanted = false;
let failures = 0;
let isInReach = true;

export function tell(topics: Topic[]): void {
  if (topics.length > 0) topicListeners.forEach((listener) => listener(topics));
}

function setReach(next: boolean): void {
  if (next === isInReach) return;
  isInReach = next;
  reachListeners.forEach((listener) => listener(next));
}

function disconnect(): void {
  clearTimeout(timer);
  source?.close();
  source = undefined;
}

function connectLater(): void {
  disconnect();
  // The server also ends a stream on purpose, so only a failure to open one means that it is away.
  if (failures++ > 0) setReach(false);
  timer = setTimeout(
    connect,
    Math.min(FIRST_PAUSE * failures, LONGEST_PAUSE) * (0.5 + Math.random()),
  );
}

/** HTTP/1.1 allows six connections to a host, so a hidden tab lets go of its own. */
function connect(): void {
  disconnect();
  if (!isWanted || document.hidden) return;
  source = new EventSource(`/api/events?${query}`);
  timer = setTimeout(connectLater, OPENING_TIMEOUT);
  source.onerror = connectLater;
  source.onopen = () => {
    failures = 0;
    setReach(true);
    // Whatever happened while nobody listened is unknown.
    tell(['everything']);
  };
  source.onmessage = ({ data }: MessageEvent<string>) => {
    // A dead connection can stay open for minutes without an error.
    clearTimeout(timer);
    timer = setTimeout(connect, 2 * HEARTBEAT);
    tell(JSON.parse(data) as Topic[]);
  };
}

/** The one stream of a tab. It is opened by the first call, and so never before the age gate. */
export const eventStream = {
  start(): void {
    if (isWanted) return;
    isWanted = true;
    document.addEventListener('visibilitychange', connect);
    addEventListener('online', connect);
    addEventListener('offline', eventStream.doubt);
    connect();
  },
  stop(): void {
    isWanted = false;
    disconnect();
  },
  /** A call has failed. The market is away until a new stream opens. */
  doubt(): void {
    if (!isInReach) return;
    setReach(false);
    connectLater();
  },
  isInReach: (): boolean => isInReach,
  listenAs({ member, staff }: Tokens): void {
    const next = String(
      new URLSearchParams({ member: member ?? NO_SESSION, staff: staff ?? NO_SESSION }),
    );
    if (next === query) return;
    query = next;
    if (isWanted) connect();
  },
  subscribe(listener: (topics: Topic[]) => void): () => void {
    topicListeners.add(listener);
    return () => topicListeners.delete(listener);
  },
  onReach(listener: (isInReach: boolean) => void): () => void {
    reachListeners.add(listener);
    return () => reachListeners.delete(listener);
  },
};
