import { MINUTE, now } from '@/lib/domain/time';
import type { Setup } from '@/lib/market/operation';

/** With no server, whichever tab is open runs the jobs. Their code is fetched when one is due. */
export function watchJobs(setup: Setup): void {
  async function runIfDue(): Promise<void> {
    const [due] = await setup.store.read((tables) =>
      tables.find('jobs', 'queue,dueAt', ['money', { to: now() }], 1),
    );
    if (due)
      await (await import('@/lib/market/jobs/runner')).catchUp(setup, 'money', console.error);
  }

  // A store or a connection that is out of order shows on the screens, and the jobs stay.
  const look = (): void => void runIfDue().catch(() => undefined);
  setup.store.subscribe(
    (topics) => topics.some((topic) => /^(staff:money|everything)$/.test(topic)) && look(),
  );
  setInterval(look, MINUTE);
  document.addEventListener('visibilitychange', look);
  look();
}
