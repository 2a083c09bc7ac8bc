import { toFailure, type Failure } from '@/lib/domain/failure';
import { readSheet } from './read-sheet';
import type { ReadChoices, Sheet } from './sheet';

export type WorkerRequest = 'prepare' | [Blob, ReadChoices];
export type WorkerReply = { sheet: Sheet } | Pick<Failure, 'code' | 'details'>;

async function prepare(): Promise<void> {
  try {
    // In a worker, webpack's `import` throws before there is a promise to catch on.
    await import('./decode');
  } catch {
    // Reading a file tries again, and tells why.
  }
}

addEventListener('message', async ({ data: request }: MessageEvent<WorkerRequest>) => {
  if (request === 'prepare') return prepare();
  try {
    postMessage({ sheet: await readSheet(...request) } satisfies WorkerReply);
  } catch (error) {
    const { code, details } = toFailure(error);
    postMessage({ code, details } satisfies WorkerReply);
  }
});
