import * as v from 'valibot';
import type { Account } from '@/lib/domain/account/account';
import { isHostedShop, type Capabilities } from '@/lib/domain/capabilities';
import type { Failure } from '@/lib/domain/failure';
import type { SendMail } from '@/lib/domain/mail/letter';
import type { Gateway } from '@/lib/domain/payments/provider';
import type { OnProgress } from '@/lib/domain/progress';
import type { OneTimeCodes, Staff } from '@/lib/domain/session/session';
import type { Topic } from '@/lib/domain/topic';
import type { Reader, Store, Writer } from '@/lib/storage/store';
import type { Rows } from '@/lib/storage/tables/tables';

/** Who is asking, as the transport has established it. */
export interface Caller {
  /** Names a session, as a cookie would. Null for a guest. */
  token: string | null;
  /** Tells one browser's guest from another's. */
  guestId: string;
  /** Whose wrong guesses at a secret are counted together: a browser, or else an address. */
  source: string;
}

/** What a marketplace with sample data has. */
export interface Samples {
  /** False for a browser's own marketplace that starts empty. */
  isDemo: boolean;
  /** The staff member whose login is not in the database. */
  builtInStaff: { username: string; passwordHash: string };
  isSample: (accountId: string) => boolean;
  /** What a reset leaves in the marketplace. */
  loadRows: () => Promise<Rows>;
  /** Fetches what is to run in the transaction that makes a new account. */
  loadWelcome: () => Promise<(tables: Writer, accountId: string) => Promise<void>>;
}

/** What differs between one running marketplace and another. */
export interface Setup extends Pick<Capabilities, 'isShared' | 'takesPictureAddresses'> {
  store: Store;
  /** Null in a real shop. */
  samples: Samples | null;
  /** What a session's token is stored as. A server keeps only its hash. */
  sessionKey: (token: string) => string;
  /** How many bytes of photos an account may have. */
  photoQuota: number;
  /** Without one, payments use the test cards. */
  gateway?: Gateway;
  sendMail?: SendMail;
  oneTimeCodes?: OneTimeCodes;
  /** Where a gateway sends people back to. */
  publicUrl?: string;
}

/** A member, or a guest. */
export interface Visitor {
  /** The account's id, or the guest's identity. */
  id: string;
  account: Account | null;
}

/** What a handler is given as `actor`, at each access level. */
export interface Actors {
  anyone: Visitor;
  member: Account;
  staff: Staff;
  owner: Staff;
}

export type Access = keyof Actors;

export function isForStaff(access: Access): access is 'staff' | 'owner' {
  return access === 'staff' || access === 'owner';
}

export function isShop({ isShared, samples }: Setup): boolean {
  return isHostedShop({ isShared, isDemo: samples?.isDemo ?? false });
}

interface Asking<Level extends Access> {
  actor: Actors[Level];
  caller: Caller;
  setup: Setup;
}

export interface Context<Level extends Access, Tables extends Reader> extends Asking<Level> {
  tables: Tables;
}

interface Declaration<Level extends Access, Schema extends v.GenericSchema> {
  access: Level;
  /** For the one input object. It bounds every field, and refuses any other. */
  input: Schema;
  /** The input or the answer holds a file, and so cannot travel as JSON. */
  carriesFiles?: true;
}

export interface Query<
  Level extends Access,
  Schema extends v.GenericSchema,
  Answer,
> extends Declaration<Level, Schema> {
  kind: 'query';
  run(context: Context<Level, Reader>, input: v.InferOutput<Schema>): Promise<Answer>;
  /** What the answer depends on. A live query asks again only when one of these is touched. */
  topics(answered: { answer: Answer; actor: Actors[Level]; input: v.InferOutput<Schema> }): Topic[];
}

export interface Command<
  Level extends Access,
  Schema extends v.GenericSchema,
  Answer,
  Prepared,
> extends Declaration<Level, Schema> {
  kind: 'command';
  /** Not counted against the rate limit, as staff's commands never are. */
  isUncounted?: true;
  /** A way out of a full store, which must work also then. */
  worksWhenFull?: true;
  /** Slow work, such as hashing, which a transaction cannot wait for. `run` gets its result. */
  prepare?(
    context: Asking<Level> & { onProgress: OnProgress },
    input: v.InferOutput<Schema>,
  ): Promise<Prepared>;
  /** One transaction, which may be run twice. */
  run(
    context: Context<Level, Writer>,
    input: v.InferOutput<Schema>,
    prepared: Prepared,
  ): Promise<Answer>;
  /** Notes what a refusal by `run` must not undo. For a counted command without `prepare`. */
  afterRefusal?(tables: Writer, actor: Actors[Level], failure: Failure): Promise<void>;
}

export type AnyQuery = Query<Access, v.GenericSchema, unknown>;
export type AnyCommand = Command<Access, v.GenericSchema, unknown, unknown>;

export const NO_INPUT = v.strictObject({});

export function query<Level extends Access, Schema extends v.GenericSchema, Answer>(
  declaration: Omit<Query<Level, Schema, Answer>, 'kind'>,
): Query<Level, Schema, Answer> {
  return { kind: 'query', ...declaration };
}

export function command<
  Level extends Access,
  Schema extends v.GenericSchema,
  Answer,
  Prepared = undefined,
>(
  declaration: Omit<Command<Level, Schema, Answer, Prepared>, 'kind'>,
): Command<Level, Schema, Answer, Prepared> {
  return { kind: 'command', ...declaration };
}
