import { send, type AnswerOf, type InputOf, type OperationName } from '@/lib/client/client';
import type { OnProgress } from '@/lib/domain/progress';
import { roleFor } from '@/lib/protocol/http';
import { sessionStoreOf } from '../session/tokens';

/** The input may be left out where the operation needs none. */
export type Arguments<Input, Rest extends unknown[] = []> = object extends Input
  ? [input?: Input, ...Rest]
  : [input: Input, ...Rest];

type Command<Name extends OperationName> = (
  ...args: Arguments<InputOf<Name>, [onProgress?: OnProgress]>
) => Promise<AnswerOf<Name>>;

/** An operation as a function, called as whoever is signed in to this tab. */
export function command<Name extends OperationName>(name: Name): Command<Name> {
  return async (...[input, onProgress]) => {
    const { token } = sessionStoreOf(roleFor(name)).getState();
    return (await send(token, name, input as InputOf<Name>, { isInTurn: true, onProgress })).answer;
  };
}
