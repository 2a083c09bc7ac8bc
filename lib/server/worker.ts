import { setTimeout as pause } from 'node:timers/promises';
import { Failure } from '@/lib/domain/failure';
import type { Queue } from '@/lib/domain/jobs/job';
import { runSomeJobs } from '@/lib/market/jobs/runner';
import type { Setup } from '@/lib/market/operation';

const IDLE_PAUSE = 300;

/** Runs the jobs that fall due. Returns the way to stop, which lets those under way finish. */
export function startWorker(
  setup: Setup,
  onError: (error: unknown) => void,
): () => Promise<unknown> {
  let isStopped = false;

  async function work(queue: Queue): Promise<void> {
    while (!isStopped) {
      const hadWork = await runSomeJobs(setup, queue, onError).catch((error: unknown) => {
        // A database that is away would otherwise fill the log.
        if (!(error instanceof Failure && error.code === 'offline')) onError(error);
      });
      if (!hadWork) await pause(IDLE_PAUSE);
    }
  }

  const ended = Promise.all([work('money'), work('mail')]);
  return () => {
    isStopped = true;
    return ended;
  };
}
