import { useEffect, useState } from 'react';
import { SIMULATED_LATENCY } from '@/lib/build-settings';
import { onChange, send, type AnswerOf, type InputOf, type QueryName } from '@/lib/client/client';
import type { Token } from '@/lib/client/transport';
import type { SessionRole } from '@/lib/domain/session/session';
import { MINUTE } from '@/lib/domain/time';
import type { Topic } from '@/lib/domain/topic';
import { roleFor } from '@/lib/protocol/http';
import { simulateLoad, wait, type SimulatedLoad } from '@/lib/timing';
import { isAgeVerified, onAgeVerified } from '../discretion/consent';
import { sessionStoreOf, useToken } from '../session/tokens';
import { useSamples } from '../shell/language';
import type { Arguments } from './command';
import { createLiveAnswers, type Result } from './live-answers';

export interface Live<Data> extends Result<Data> {
  retry: () => void;
}

interface Options {
  /** Go on showing the last answer while the one for a new input loads. */
  keepPrevious?: boolean;
  keepForBack?: boolean;
  /** Leaves sample texts in English, for a form that sends them back. */
  asStored?: boolean;
  simulatedLoad?: SimulatedLoad;
}

export interface LiveStore<Input, Data> {
  /** With null for the input, nothing is asked yet. */
  (...args: Arguments<Input | null>): Live<Data>;
  /** Asks ahead of a screen that may open in a moment, so that it can paint at once. */
  preload: (input: Input) => void;
}

interface Asker {
  token: Token;
  /** The answer comes to depend on every query that is asked through this. */
  ask: <Name extends QueryName>(name: Name, input: InputOf<Name>) => Promise<AnswerOf<Name>>;
}

/** The market's changes, and the two that it cannot know of: the age gate, and time passing. */
function onAnyChange(listener: (topics: Topic[]) => void): () => void {
  const tick = (): void => void (document.hidden || listener(['clock']));
  const timer = setInterval(tick, MINUTE);
  document.addEventListener('visibilitychange', tick);
  const stops = [onChange(listener), onAgeVerified(() => listener(['everything']))];
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', tick);
    stops.forEach((stop) => stop());
  };
}

/** A hook for data that takes more than one query, or work on the answer. */
export function createLiveStore<Input, Data>(
  role: SessionRole,
  load: (asker: Asker, input: Input) => Promise<Data>,
  { keepPrevious, keepForBack, asStored, simulatedLoad }: Options = {},
): LiveStore<Input, Data> {
  const { useResults, hold, refresh } = createLiveAnswers<Data>({
    async load(key) {
      const { token, input } = JSON.parse(key) as { token: Token; input: Input };
      const topics: Topic[] = [];
      const ask: Asker['ask'] = async (name, question) => {
        const reply = await send(token, name, question);
        topics.push(...reply.topics);
        return reply.answer;
      };
      return { data: await load({ token, ask }, input), topics };
    },
    subscribe: onAnyChange,
    // The database is neither opened nor made until the visitor is past the age gate.
    mayAsk: isAgeVerified,
    async delay() {
      if (simulatedLoad) await simulateLoad(simulatedLoad);
      // In a task apart from the one that draws the screen. An input that changes, as in typing, cannot wait.
      if (!keepPrevious) await wait(0);
    },
    keepForBack,
  });

  let releasePreload: (() => void) | undefined;

  // Only the latest is held, since a pointer crosses many links.
  function preload(input: Input): void {
    if (SIMULATED_LATENCY) return;
    const { token } = sessionStoreOf(role).getState();
    const release = hold(JSON.stringify({ token, input }), { isAhead: true });
    releasePreload?.();
    releasePreload = release;
  }

  function useLive(input?: Input | null): Live<Data> {
    const token = useToken(role);
    const key = JSON.stringify({ token, input });
    const isWanted = input !== null;
    const current = useResults((results) => results[key]);
    const [previous, setPrevious] = useState({ token, result: current });
    if (keepPrevious && current && current !== previous.result)
      setPrevious({ token, result: current });
    useEffect(() => (isWanted ? hold(key) : undefined), [key, isWanted]);

    const fallback = keepPrevious && previous.token === token ? previous.result : undefined;
    const result = current ?? fallback;
    const { inAnswer } = useSamples();
    return { ...(asStored ? result : inAnswer(result)), retry: () => refresh(key) };
  }

  return Object.assign(useLive, { preload });
}

/** A query as a hook, whose answer follows the market. */
export function liveQuery<Name extends QueryName>(
  name: Name,
  options?: Options,
): LiveStore<InputOf<Name>, AnswerOf<Name>> {
  return createLiveStore(
    roleFor(name),
    ({ ask }, input: InputOf<Name>) => ask(name, input),
    options,
  );
}
