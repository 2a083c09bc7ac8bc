import type { OnProgress } from '@/lib/domain/progress';
import { SAMPLES } from '@/lib/samples/setup';
import { readWhole } from '@/lib/storage/helpers';
import { TABLE_NAMES, type Rows } from '@/lib/storage/tables/tables';
import type { AnswerOf, InputOf, OperationName } from '../areas';
import { catchUp } from '../jobs/runner';
import type { Setup } from '../operation';
import { perform } from '../perform';
import { store } from './stores/current';

export { store };

const SETUP = {
  store,
  samples: SAMPLES,
  isShared: false,
  takesPictureAddresses: true,
  sessionKey: (token: string) => token,
  photoQuota: Infinity,
};

/** A gateway and mail, for a whole test or for single operations. See `services.ts`. */
export const services = {
  always: {} as Partial<Setup>,
  byOperation: {} as Record<string, Partial<Setup>>,
};

afterEach(() => Object.assign(services, { always: {}, byOperation: {} }));

/** What a server or an open tab does by itself. An error that no job expects fails the test. */
export async function runJobs() {
  const errors: unknown[] = [];
  for (const queue of ['money', 'mail'] as const)
    await catchUp({ ...SETUP, ...services.always }, queue, (error) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}

/** A session's token, null for the usual guest, or another guest. */
export type Who = string | null | { guestId: string };

export async function ask(who: Who, name: string, input?: unknown, onProgress?: OnProgress) {
  const caller =
    typeof who === 'object' && who !== null
      ? { token: null, ...who }
      : { token: who, guestId: await store.guestId() };
  return perform(
    { ...SETUP, ...services.always, ...services.byOperation[name] },
    { name, input, caller: { ...caller, source: caller.guestId }, onProgress },
  );
}

export async function call<Name extends OperationName>(
  who: Who,
  name: Name,
  input?: InputOf<Name>,
  onProgress?: OnProgress,
) {
  return (await ask(who, name, input, onProgress)).answer as AnswerOf<Name>;
}

/** Every table as it stands, but for the throttles, which count refusals too. */
export function dump() {
  const kept = TABLE_NAMES.filter((table) => table !== 'throttles');
  return store.read(async (tables) => {
    const contents = kept.map(async (table) => [table, await readWhole(tables, table)]);
    return Object.fromEntries(await Promise.all(contents)) as Rows;
  });
}
