import { toFailure, type Failure } from '@/lib/domain/failure';
import { readSheet } from './read-sheet';
import type { ReadChoices, Sheet } from './sheet';

export type WorkerRequest = 'prepare' | [Blob, ReadChoices];
export type WorkerReply = { sheet: Sheet } | Pick<Failure, 'code' | 'details'>;

addEventListener('message', async ({ data: request }: MessageEvent<WorkerRequest>) => {
  // Should this fail, reading a file tries again, and tells why.
  if (request === 'prepare') return void import('./decode').catch(() => undefined);
  try {
    postMessage({ sheet: await readSheet(...request) } satisfies WorkerReply);
  } catch (error) {
    const { code, details } = toFailure(error);
    postMessage({ code, details } satisfies WorkerReply);
  }
});
