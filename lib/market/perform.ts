import { Failure } from '@/lib/domain/failure';
import type { OnProgress } from '@/lib/domain/progress';
import type { Topic } from '@/lib/domain/topic';
import { parseInput } from '@/lib/domain/validation';
import type { Reader, Store, Writer } from '@/lib/storage/store';
import { findOperation } from './areas';
import {
  isForStaff,
  type Access,
  type Actors,
  type AnyCommand,
  type AnyQuery,
  type Caller,
  type Setup,
} from './operation';
import { admit } from './session/access';
import { countCommand } from './session/policy';

export interface Request {
  name: string;
  input: unknown;
  caller: Caller;
  onProgress?: OnProgress;
  /** Runs last in a command's transaction, and can still undo it by throwing. */
  beforeCommit?: (tables: Writer, reply: Reply) => Promise<void>;
}

export interface Reply<Answer = unknown> {
  answer: Answer;
  /** For a query, what the answer depends on. For a command, what it touched. */
  topics: Topic[];
  /** Who gave a command. */
  actorId?: string;
}

function answerQuery(setup: Setup, operation: AnyQuery, request: Request): Promise<Reply> {
  const { caller } = request;
  return setup.store.read(async (tables) => {
    const actor = await admit(tables, setup, operation.access, caller);
    const input = parseInput(operation.input, request.input ?? {});
    const answer = await operation.run({ tables, actor, caller, setup }, input);
    return { answer, topics: [...new Set(operation.topics({ answer, actor, input }))] };
  });
}

function writeFor(operation: AnyCommand, { write, writeLean }: Store): Store['write'] {
  return (work) =>
    write(work).catch((error: unknown) => {
      const isFull = error instanceof Failure && error.code === 'storage-full';
      if (isFull && operation.worksWhenFull && writeLean) return writeLean(work);
      throw error;
    });
}

async function runCommand(setup: Setup, operation: AnyCommand, request: Request): Promise<Reply> {
  const write = writeFor(operation, setup.store);
  const { caller, onProgress = () => undefined } = request;
  const isCounted = !isForStaff(operation.access) && !operation.isUncounted;
  // What is done in someone's name must not quietly become a guest's when their session ends.
  const access = isCounted && caller.token !== null ? 'member' : operation.access;

  async function count(tables: Writer): Promise<void> {
    if (isCounted) await countCommand(tables, (await admit(tables, setup, access, caller)).id);
  }

  async function enter(tables: Reader): Promise<{ actor: Actors[Access]; input: unknown }> {
    const actor = await admit(tables, setup, operation.access, caller);
    return { actor, input: parseInput(operation.input, request.input ?? {}) };
  }

  async function run(tables: Writer, prepared?: unknown): Promise<Reply> {
    const { actor, input } = await enter(tables);
    const answer = await operation.run({ tables, actor, caller, setup }, input, prepared);
    const reply = { answer: answer ?? null, topics: tables.touched(), actorId: actor.id };
    await request.beforeCommit?.(tables, reply);
    return reply;
  }

  if (operation.prepare) {
    // The slow work is what the limit is there to bound, so the count comes first.
    if (isCounted) await setup.store.write(count);
    const { actor, input } = await setup.store.read(enter);
    const prepared = await operation.prepare(
      { actor, caller, setup: { ...setup, store: { ...setup.store, write } }, onProgress },
      input,
    );
    return write((tables) => run(tables, prepared));
  }

  let hasBeenCounted = false;
  try {
    return await write(async (tables) => {
      await count(tables);
      hasBeenCounted = isCounted;
      return run(tables);
    });
  } catch (error) {
    // A refusal undoes the count with everything else, but it must count too.
    const noteRefusal = async (tables: Writer): Promise<void> => {
      await count(tables);
      if (error instanceof Failure)
        await operation.afterRefusal?.(tables, await admit(tables, setup, access, caller), error);
    };
    if (hasBeenCounted) await setup.store.write(noteRefusal).catch(() => undefined);
    throw error;
  }
}

/** The one door into the market: it checks who asks and what they send, and runs the operation. */
export async function perform(setup: Setup, request: Request): Promise<Reply> {
  const operation = await findOperation(request.name);
  if (!operation) throw new Failure('unknown-operation');
  const { token } = request.caller;
  // From here on, a session is known by its stored key.
  const keyed = {
    ...request,
    caller: { ...request.caller, token: token && setup.sessionKey(token) },
  };
  return operation.kind === 'query'
    ? answerQuery(setup, operation, keyed)
    : runCommand(setup, operation, keyed);
}
