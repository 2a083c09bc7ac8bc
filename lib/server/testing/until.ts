import { setTimeout } from 'node:timers/promises';

/** Asks until the answer is truthy. The test's own time limit is the only one. */
export async function until<Answer>(ask: () => Answer | Promise<Answer>) {
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    await setTimeout(25);
  }
}
