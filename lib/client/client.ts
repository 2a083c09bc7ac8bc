import type { AnswerOf, InputOf, OperationName, QueryName } from '@/lib/market/areas';
import type { Reply } from '@/lib/market/perform';
import { transport } from './browser-transport';
import type { Call, Token, Transport } from './transport';

// The hosted build has `http-transport` in its place; see next.config.mjs.

export type { AnswerOf, InputOf, OperationName, QueryName };

/** The one way to call the market. A refusal is thrown as a `Failure`. */
export function send<Name extends OperationName>(
  token: Token,
  name: Name,
  input: InputOf<Name>,
  options?: Pick<Call, 'isInTurn' | 'onProgress'>,
): Promise<Reply<AnswerOf<Name>>> {
  return transport.send({ token, name, input, ...options }) as Promise<Reply<AnswerOf<Name>>>;
}

/** Calls back after each write, with what it touched. Returns the way to stop. */
export const onChange = transport.subscribe;

/** The rest of what a transport does. */
export const connection: Omit<Transport, 'send' | 'subscribe' | 'device'> = transport;

export const device = transport.device;
