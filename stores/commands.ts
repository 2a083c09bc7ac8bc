import type { Token } from '@/lib/market/actor';
import { useSession } from './session/session';

/** A marketplace command, called as whoever is signed in to this tab. */
export function withSession<Args extends unknown[], Result>(
  command: (token: Token, ...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => command(useSession.getState().token, ...args);
}

/** Fits a query that needs no session to a live store, which passes one to all. */
export function forAnyone<Args extends unknown[], Result>(
  query: (...args: Args) => Result,
): (token: Token, ...args: Args) => Result {
  return (_token, ...args) => query(...args);
}

type Command = (token: Token, ...args: never[]) => Promise<unknown>;
type WithoutToken<Full> = Full extends (token: Token, ...args: infer Args) => infer Result
  ? (...args: Args) => Result
  : never;

/** Like `withSession`, for a module of commands whose code is fetched when one is first used. */
export function onDemand<Module extends Record<keyof Module, Command>>(
  load: () => Promise<Module>,
): <Name extends keyof Module>(name: Name) => WithoutToken<Module[Name]> {
  return (name) =>
    withSession(async (token, ...args: never[]) =>
      (await load())[name](token, ...args),
    ) as WithoutToken<Module[typeof name]>;
}
