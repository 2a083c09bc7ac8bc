import type { OnProgress } from '@/lib/domain/progress';
import type { SessionRole } from '@/lib/domain/session/session';
import type { AnswerOf, InputOf, OperationName, QueryName } from '@/lib/market/areas';
import type { Reply } from '@/lib/market/perform';
import { transport } from './browser-transport';

export type { AnswerOf, InputOf, OperationName, QueryName };

/** Names a session. Null is a guest. */
export type Token = string | null;

/** A browser can hold a session of each role. The staff's is the one for the `admin` area. */
export function roleFor(name: OperationName): SessionRole {
  return name.startsWith('admin.') ? 'staff' : 'member';
}

/** The one way to call the market. A refusal is thrown as a `Failure`. */
export function send<Name extends OperationName>(
  token: Token,
  name: Name,
  input: InputOf<Name>,
  onProgress?: OnProgress,
): Promise<Reply<AnswerOf<Name>>> {
  return transport.send({ token, name, input, onProgress }) as Promise<Reply<AnswerOf<Name>>>;
}

/** Calls back after each write, with what it touched. Returns the way to stop. */
export const onChange = transport.subscribe;

export const device = transport.device;
