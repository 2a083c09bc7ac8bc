import type { Logger } from 'pino';
import { Failure } from '@/lib/domain/failure';
import type { AnyCommand, AnyQuery } from '@/lib/market/operation';
import type { HeavyWork } from './http/heavy-work';
import type { Streams } from './http/streams';
import type { HostedSetup } from './marketplace';
import type { ServerSettings } from './settings';

export interface Metrics {
  count(request: { route: string; status: number; ms: number }): void;
  close(): void;
}

/** What the routes of one process share. None of it is needed by another process. */
export interface Server {
  setup: HostedSetup;
  settings: ServerSettings;
  operations: Map<string, AnyQuery | AnyCommand>;
  streams: Streams;
  limit: (key: string, perMinute: number) => void;
  heavyWork: HeavyWork;
  log: Logger;
  metrics?: Metrics;
}

/** An error's message can quote what a user typed, so only its kind and its place are logged. */
export function logError(log: Logger, error: unknown): void {
  if (error instanceof Failure && error.code === 'offline') return log.warn('the database is away');
  const {
    name,
    code,
    stack = '',
  } = error instanceof Error
    ? (error as NodeJS.ErrnoException)
    : { name: typeof error, code: undefined };
  const frames = stack.split('\n').filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  log.error({ error: name, code, stack: frames.map((line) => line.trim()) }, 'unexpected error');
}
