import { Failure } from '@/lib/domain/failure';
import type { WorkerReply } from './read-sheet.worker';
import type { ReadChoices, Sheet } from './sheet';

/** Off the page's thread, and in a worker of its own, whose memory goes with it. */
export function readSheetInWorker(file: Blob, choices: ReadChoices): Promise<Sheet> {
  const worker = new Worker(new URL('./read-sheet.worker.ts', import.meta.url));
  return new Promise<Sheet>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) =>
      'sheet' in data ? resolve(data.sheet) : reject(new Failure(data.code, data.details));
    // Its script could not be fetched.
    worker.onerror = () => reject(new Failure('offline'));
    worker.postMessage([file, choices]);
  }).finally(() => worker.terminate());
}
