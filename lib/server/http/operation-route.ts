import { Failure } from '@/lib/domain/failure';
import type { NewSession } from '@/lib/domain/session/session';
import { audienceOf, summarise, type Topic } from '@/lib/domain/topic';
import type { OperationName } from '@/lib/market/areas';
import { isForStaff, type Access, type Setup } from '@/lib/market/operation';
import { perform, type Reply } from '@/lib/market/perform';
import type { PhotoAnswer } from '@/lib/market/photos/photo-access';
import { FILE_HEADER, KEY_HEADER, roleFor, SESSION_HEADER } from '@/lib/protocol/http';
import { digest } from '../secrets';
import type { Server } from '../server';
import { countForAddress } from './address-limits';
import { forPage } from './identity';
import { withInput, type Call } from './input';
import { performOnce } from './receipts';
import { markerOf, Visit, type Exchange } from './visit';

/** These answer with a new session, whose token goes into a cookie and no further. */
const SIGN_INS: string[] = [
  'account.register',
  'account.confirmRegistration',
  'account.resetPassword',
  'account.signIn',
  'account.recoverAccount',
  'admin.signIn',
] satisfies OperationName[];
/** Commands whose answer is a file, which is not kept for a repeat. */
const DOWNLOADS: string[] = ['admin.makeBackup', 'moderation.exportCase'] satisfies OperationName[];
const SIGN_OUTS: string[] = ['session.signOut', 'admin.signOut'] satisfies OperationName[];

/** What makes two requests the same command, or null if the client has not said that they may be. */
function secretOf({ exchange, name, caller }: Call, input: unknown): string | null {
  const key = exchange.req.header(KEY_HEADER);
  if (key === undefined) return null;
  if (!/^[\w-]{16,100}$/.test(key))
    throw new Failure('bad-request', { problem: 'bad-idempotency-key' });
  // A sign-in's lost answer may still have set its cookie, so there the input stands for the caller.
  return JSON.stringify([key, name, SIGN_INS.includes(name) ? null : caller.token, input]);
}

async function adoptSession(
  { setup }: Server,
  { visit, name }: Call,
  { token, remembered }: NewSession,
): Promise<NewSession> {
  const role = roleFor(name);
  const replaced = visit.tokenOf(role);
  if (replaced && replaced !== token) await endSession(setup, visit, replaced);
  visit.setCookie(role, token, remembered);
  return { token: markerOf(token), remembered };
}

export async function endSession(setup: Setup, visit: Visit, token: string): Promise<void> {
  await perform(setup, { name: 'session.signOut', input: {}, caller: visit.caller(token) });
}

/** What a command touched, less what is other people's business. */
function ownTopics({ topics, actorId }: Reply, access: Access): Topic[] {
  const own = ['anyone', actorId, isForStaff(access) && 'staff'];
  return summarise(topics.filter((topic) => own.includes(audienceOf(topic))));
}

function fileIn(answer: unknown): Blob | undefined {
  return [answer, (answer as Partial<PhotoAnswer> | null)?.file].find(
    (part) => part instanceof Blob,
  );
}

/** `POST /api/{operation}` */
export async function answerOperation(
  server: Server,
  exchange: Exchange,
  name: string,
): Promise<Response> {
  const { setup, settings, limit } = server;
  const operation = server.operations.get(name);
  if (!operation) throw new Failure('unknown-operation');

  const isCommand = operation.kind === 'command';
  const visit = new Visit(exchange, settings);
  const token = visit.tokenOf(roleFor(name), exchange.req.header(SESSION_HEADER));
  const call = {
    exchange,
    visit,
    name,
    caller: visit.caller(token, { isKept: isCommand && !token }),
  };
  if (token) limit(`session:${digest(token)}`, settings.SAMMET_REQUESTS_PER_SESSION);
  // A guest can start afresh at will, so the market's own limit does not hold them.
  if (isCommand && operation.access === 'anyone')
    limit(`open:${visit.address}`, settings.SAMMET_OPEN_COMMANDS_PER_ADDRESS);

  const reply = await withInput(server, call, async (input) => {
    await countForAddress(server, name, visit.address, input);
    const request = { name, input, caller: call.caller };
    const secret = isCommand && !DOWNLOADS.includes(name) && secretOf(call, input);
    return secret ? performOnce(setup, request, secret) : perform(setup, request);
  });

  const file = operation.carriesFiles && fileIn(reply.answer);
  if (file)
    return exchange.body(file.stream(), 200, { 'content-type': file.type, [FILE_HEADER]: '1' });
  if (SIGN_OUTS.includes(name) && token === visit.tokenOf(roleFor(name)))
    visit.dropCookie(roleFor(name));
  const answer = SIGN_INS.includes(name)
    ? await adoptSession(server, call, reply.answer as NewSession)
    : reply.answer;
  const topics = isCommand ? ownTopics(reply, operation.access) : reply.topics;
  return exchange.json({ answer, topics: forPage(topics) } as object);
}
