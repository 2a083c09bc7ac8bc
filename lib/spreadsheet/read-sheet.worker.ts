import { toFailure, type Failure } from '@/lib/domain/failure';
import { readSheet } from './read-sheet';
import type { ReadChoices, Sheet } from './sheet';

export type WorkerReply = { sheet: Sheet } | Pick<Failure, 'code' | 'details'>;

addEventListener(
  'message',
  async ({ data: [file, choices] }: MessageEvent<[Blob, ReadChoices]>) => {
    try {
      postMessage({ sheet: await readSheet(file, choices) } satisfies WorkerReply);
    } catch (error) {
      const { code, details } = toFailure(error);
      postMessage({ code, details } satisfies WorkerReply);
    }
  },
);
