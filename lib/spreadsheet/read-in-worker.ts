import { Failure } from '@/lib/domain/failure';
import type { WorkerReply, WorkerRequest } from './read-sheet.worker';
import type { ReadChoices, Sheet } from './sheet';

let prepared: Worker | undefined;

const startWorker = (): Worker => new Worker(new URL('./read-sheet.worker.ts', import.meta.url));

function dropPrepared(): void {
  prepared?.terminate();
  prepared = undefined;
}

/** Loads the reader, which is large, while the seller looks for a file. Returns the way to stop. */
export function prepareWorker(): () => void {
  prepared = startWorker();
  prepared.onerror = dropPrepared;
  prepared.postMessage('prepare' satisfies WorkerRequest);
  return dropPrepared;
}

/** Off the page's thread, and in a worker of its own, whose memory goes with it. */
export function readSheetInWorker(file: Blob, choices: ReadChoices): Promise<Sheet> {
  const worker = prepared ?? startWorker();
  prepared = undefined;
  return new Promise<Sheet>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) =>
      'sheet' in data ? resolve(data.sheet) : reject(new Failure(data.code, data.details));
    // Its script could not be fetched.
    worker.onerror = () => reject(new Failure('offline'));
    worker.postMessage([file, choices] satisfies WorkerRequest);
  }).finally(() => worker.terminate());
}
