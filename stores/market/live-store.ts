import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { toFailure, type Failure } from '@/lib/domain/failure';
import { MINUTE } from '@/lib/domain/time';
import type { Token } from '@/lib/market/actor';
import { onChange } from '@/lib/market/changes';
import { SIMULATED_LATENCY } from '@/lib/settings';
import { simulateLoad, type SimulatedLoad } from '@/lib/timing';
import { onAgeVerified, useConsent } from '../discretion/consent';
import { useSession } from '../session/session';

interface Result<Data> {
  /** The latest answer. Undefined until there has been one. */
  data?: Data;
  failure?: Failure;
}

export interface Live<Data> extends Result<Data> {
  retry: () => void;
}

interface Asker {
  token: Token;
}

interface Options {
  /** Go on showing the last answer while the one for new arguments loads. */
  keepPrevious?: boolean;
  /** Keep the last answer after its screen has gone, so that Back can paint it at once. */
  keepForBack?: boolean;
  simulatedLoad?: SimulatedLoad;
  /** Whose session asks, if not the tab's member. */
  useAsker?: (() => Asker) & { getState: () => Asker };
}

export interface LiveStore<Args extends unknown[], Data> {
  (...args: { [Position in keyof Args]: Args[Position] | undefined }): Live<Data>;
  /** Asks ahead of a screen that may open in a moment, so that it can paint at once. */
  preload: (...args: Args) => void;
}

interface Watch {
  users: number;
  refresh: () => void;
  stop: () => void;
}

/**
 * A zustand store over one marketplace query, returned as a hook. The rows stay in IndexedDB; the
 * store holds the answers that are on screen, by session and arguments, and asks again after every
 * write in any tab. The arguments must survive JSON; while one is undefined, nothing is asked.
 */
export function createLiveStore<Args extends unknown[], Data>(
  query: (token: Token, ...args: Args) => Promise<Data>,
  { keepPrevious, keepForBack, simulatedLoad, useAsker = useSession }: Options = {},
): LiveStore<Args, Data> {
  const useResults = create<Record<string, Result<Data>>>(() => ({}));
  const watches = new Map<string, Watch>();

  function startWatch(key: string): Watch {
    const call = JSON.parse(key) as [Token, ...Args];
    let queue = simulatedLoad ? simulateLoad(simulatedLoad) : Promise.resolve();
    let isQueued = false;

    async function load(): Promise<void> {
      isQueued = false;
      // The database is neither opened nor made until the visitor is past the age gate.
      if (!useConsent.getState().ageVerified) return;
      const result = await query(...call).then(
        (data) => ({ data }),
        (error: unknown) => ({ failure: toFailure(error) }),
      );
      if (watches.get(key) !== watch) return;
      // A refresh that fails must not take a half-filled form off the screen.
      const keepsData = 'failure' in result && result.failure.code !== 'signed-out';
      useResults.setState((all) => ({ [key]: keepsData ? { ...all[key], ...result } : result }));
    }

    // One load at a time: a burst of writes costs one more, and no old answer overtakes a new one.
    function refresh(): void {
      if (!isQueued) queue = queue.then(load);
      isQueued = true;
    }

    // Answers also age by themselves: offers lapse, and today becomes yesterday.
    const timer = setInterval(() => document.hidden || refresh(), MINUTE);
    const stopListening = [onChange(refresh), onAgeVerified(refresh)];
    document.addEventListener('visibilitychange', refresh);

    function stop(): void {
      clearInterval(timer);
      stopListening.forEach((end) => end());
      document.removeEventListener('visibilitychange', refresh);
    }

    const watch = { users: 0, refresh, stop };
    watches.set(key, watch);
    refresh();
    return watch;
  }

  function endWatch(key: string): void {
    watches.get(key)?.stop();
    watches.delete(key);
    const kept = Object.entries(useResults.getState()).filter(
      ([other]) => watches.has(other) || (keepForBack && other === key),
    );
    useResults.setState(Object.fromEntries(kept), true);
  }

  /** Keeps an answer fresh until the returned function is called. */
  function hold(key: string): () => void {
    const watch = watches.get(key) ?? startWatch(key);
    watch.users += 1;
    return () => {
      watch.users -= 1;
      if (watch.users === 0) endWatch(key);
    };
  }

  let releasePreload: (() => void) | undefined;

  // Only the latest is held, since a pointer crosses many links and each watch costs a read a write.
  function preload(...args: Args): void {
    if (SIMULATED_LATENCY) return;
    const release = hold(JSON.stringify([useAsker.getState().token, ...args]));
    releasePreload?.();
    releasePreload = release;
  }

  function useLive(...args: unknown[]): Live<Data> {
    const { token } = useAsker();
    const key = JSON.stringify([token, ...args]);
    const isReady = !args.includes(undefined);
    const current = useResults((results) => results[key]);
    const [previous, setPrevious] = useState({ token, result: current });
    if (keepPrevious && current && current !== previous.result) {
      setPrevious({ token, result: current });
    }

    useEffect(() => (isReady ? hold(key) : undefined), [key, isReady]);

    const fallback = keepPrevious && previous.token === token ? previous.result : undefined;
    return { ...(current ?? fallback), retry: () => watches.get(key)?.refresh() };
  }

  return Object.assign(useLive, { preload });
}
