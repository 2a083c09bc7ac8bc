import { ask, store } from './market';
import { fixture } from './released';
import { stockOf } from './selling';
import { checkOut, PASSWORD, setClock, signInAs } from './steps';

interface Recording {
  at: string;
  /** One that is in Bruno's cart. */
  listingId: string;
  /** Every query of version 2, with what it answered. */
  queries: { name: string; who: string | null; input: unknown; answer: unknown }[];
}

const { at, listingId, queries }: Recording = JSON.parse(fixture('version-2-answers.json'));

/** A member's download, or a photo. */
async function withFilesRead(answer) {
  if (answer instanceof Blob) return JSON.parse(await answer.text());
  return answer?.file ? { ...answer, file: await answer.file.text() } : answer;
}

/** A later release may add fields to an answer, and nothing else. */
export async function expectVersion2Marketplace(except: string[] = []) {
  const damaged = jest.fn();
  const stopWatching = store.onDamage(damaged);

  for (const { name, who, input, answer } of queries) {
    if (except.includes(name)) continue;
    const today = await withFilesRead((await ask(who, name, input)).answer);
    expect({ [name]: today }).toMatchObject({ [name]: answer });
  }

  const stock = await stockOf(listingId);
  await checkOut(await signInAs('bruno', PASSWORD));
  expect(await stockOf(listingId)).toBe(stock! - 1);

  stopWatching();
  expect(damaged).not.toHaveBeenCalled();
}

beforeEach(() => setClock(at));
