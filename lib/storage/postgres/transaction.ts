import { Failure } from '@/lib/domain/failure';
import { wait } from '@/lib/timing';
import type { Connection, Database, Fields } from './database';

/** The statements of one transaction. */
export interface Sql {
  /** Planned once for each connection. */
  query<Result = Fields>(text: string, ...values: unknown[]): Promise<Result[]>;
  /** Not waited for. If it fails, so does the transaction. */
  post(text: string, ...values: unknown[]): void;
  /** Planned for its values each time, as most searches must be. */
  plan<Result = Fields>(text: string, ...values: unknown[]): Promise<Result[]>;
}

const BEGIN = {
  // With less memory, a search of a million listings would go through whole pages for each hit.
  read: `begin isolation level repeatable read read only; set local jit = off;
    set local work_mem = '32MB'; set local statement_timeout = 15000`,
  // A scan of a small table would lock all of it, and fail every write beside this one.
  write: 'begin isolation level serializable; set local jit = off; set local enable_seqscan = off',
  // For single statements that need no agreement with anything else.
  upkeep: 'begin isolation level read committed',
};

const MOST_ATTEMPTS = 40;
/** A new attempt sees the row that took its key. Work that adds it all the same will never get through. */
const MOST_TAKEN_KEYS = 3;

const codeOf = (error: unknown): string => String((error as { code?: unknown } | null)?.code ?? '');

/** A serialisation failure, a deadlock, or a unique value that another write took first. */
const isWorthRetrying = (error: unknown): boolean =>
  ['40001', '40P01', '23505'].includes(codeOf(error));

const isTakenKey = (error: unknown): boolean =>
  (error as { constraint?: string } | null)?.constraint?.endsWith('_pkey') ?? false;

/** Whether the database is out of reach, shutting down or starting up. */
function isAway(error: unknown): boolean {
  if (error instanceof Failure || !(error instanceof Error)) return false;
  return (
    /^(E[A-Z]+$|08|57P|53300)/.test(codeOf(error)) ||
    /connection|timeout exceeded/i.test(error.message)
  );
}

async function attempt<Result>(
  connection: Connection,
  mode: keyof typeof BEGIN,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  let isOver = false;
  let firstError: unknown;

  async function send<Rows>(text: string, values: unknown[], isPrepared: boolean): Promise<Rows[]> {
    // What is left of a `Promise.all` after a failure must not reach the next user of the connection.
    if (isOver) throw new Error('The transaction is over');
    try {
      // The comment keeps a plan made without table scans apart from the other kind.
      return (await connection.query(`${text} -- ${mode}`, values, isPrepared)) as Rows[];
    } catch (error) {
      firstError ??= error;
      throw error;
    }
  }

  const note = (error: unknown): void => void (firstError ??= error);

  try {
    connection.run(BEGIN[mode]).catch(note);
    const result = await work({
      query: (text, ...values) => send(text, values, true),
      post: (text, ...values) => void send(text, values, true).catch(note),
      plan: (text, ...values) => send(text, values, false),
    });
    isOver = true;
    const ended = connection.run('commit');
    if (mode === 'read') ended.catch(note);
    else await ended;
    // PostgreSQL answers a commit after a failed statement with a silent rollback.
    if (firstError) throw firstError;
    return result;
  } catch (error) {
    isOver = true;
    await connection.run('rollback').catch(() => undefined);
    // Later statements only say that the transaction has failed, not why.
    throw firstError ?? error;
  }
}

/** Runs `work` until it has gone through without meeting another write. */
export async function transact<Result>(
  database: Database,
  mode: keyof typeof BEGIN,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  let takenKeys = 0;
  for (let attempts = 1; ; attempts++) {
    try {
      return await database.withConnection((connection) => attempt(connection, mode, work));
    } catch (error) {
      if (isAway(error)) throw new Failure('offline');
      if (!isWorthRetrying(error) || attempts === MOST_ATTEMPTS) throw error;
      if (isTakenKey(error) && ++takenKeys === MOST_TAKEN_KEYS) throw error;
      await wait(Math.random() * Math.min(2 ** attempts, 200));
    }
  }
}
