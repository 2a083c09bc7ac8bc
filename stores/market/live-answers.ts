import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { toFailure, type Failure } from '@/lib/domain/failure';
import { concerns, type Topic } from '@/lib/domain/topic';

export interface Result<Data> {
  /** The latest answer. Undefined until there has been one. */
  data?: Data;
  failure?: Failure;
}

interface Source<Data> {
  load: (key: string) => Promise<{ data: Data; topics: Topic[] }>;
  subscribe: (listener: (topics: Topic[]) => void) => () => void;
  /** While false, nothing is asked. A change to `everything` tells that it is over. */
  mayAsk?: () => boolean;
  /** Holds back a key's first question. */
  delay?: () => Promise<void>;
  /** Keep the last few answers after their screens have gone, so that Back can paint them at once. */
  keepForBack?: boolean;
}

const MOST_KEPT = 8;

interface Watch {
  users: number;
  refresh: () => void;
  stop: () => void;
}

export interface LiveAnswers<Data> {
  useResults: UseBoundStore<StoreApi<Record<string, Result<Data>>>>;
  /** Keeps an answer fresh until the returned function is called. `isAhead` is for one not yet on screen. */
  hold: (key: string, options?: { isAhead: boolean }) => () => void;
  refresh: (key: string) => void;
}

/** The answers to one question that are on screen, each asked again when its topics are touched. */
export function createLiveAnswers<Data>(source: Source<Data>): LiveAnswers<Data> {
  const useResults = create<Record<string, Result<Data>>>(() => ({}));
  const watches = new Map<string, Watch>();
  let keptForBack: string[] = [];

  function startWatch(key: string): Watch {
    let queue = source.delay?.() ?? Promise.resolve();
    let isQueued = false;
    /** Unknown before the first answer and after a failure, when any change is worth a new try. */
    let dependencies: Topic[] | undefined;
    /** Set during a load, whose answer may turn out to depend on these. */
    let touchedMeanwhile: Set<Topic> | undefined;

    function show(result: Result<Data>): void {
      if (watches.get(key) !== watch) return;
      // While the server is away, one notice speaks for every answer on screen.
      if (result.failure?.code === 'offline' && useResults.getState()[key]?.data !== undefined)
        return;
      // A refresh that fails must not take a half-filled form off the screen.
      const keepsData = result.failure && result.failure.code !== 'signed-out';
      useResults.setState((all) => ({ [key]: keepsData ? { ...all[key], ...result } : result }));
    }

    const isShown = (data: Data): boolean =>
      JSON.stringify(useResults.getState()[key]) === JSON.stringify({ data });

    async function load(): Promise<void> {
      isQueued = false;
      if (watches.get(key) !== watch || source.mayAsk?.() === false) return;
      const touched = (touchedMeanwhile = new Set<Topic>());
      try {
        const { data, topics } = await source.load(key);
        dependencies = topics;
        // Most changes leave an answer as it was. One that follows the clock may read differently.
        if (topics.includes('clock') || !isShown(data)) show({ data });
      } catch (error) {
        dependencies = undefined;
        show({ failure: toFailure(error) });
      }
      touchedMeanwhile = undefined;
      if (touched.size > 0) hear([...touched]);
    }

    // One load at a time: a burst of writes costs one more, and no old answer overtakes a new one.
    function refresh(): void {
      if (!isQueued) queue = queue.then(load);
      isQueued = true;
    }

    function hear(topics: Topic[]): void {
      if (touchedMeanwhile) for (const topic of topics) touchedMeanwhile.add(topic);
      else if (!dependencies || concerns(new Set(topics), dependencies)) refresh();
    }

    const watch = { users: 0, refresh, stop: source.subscribe(hear) };
    watches.set(key, watch);
    refresh();
    return watch;
  }

  function endWatch(key: string): void {
    watches.get(key)?.stop();
    watches.delete(key);
    const kept = Object.entries(useResults.getState()).filter(
      ([other, { failure }]) => watches.has(other) || (keptForBack.includes(other) && !failure),
    );
    useResults.setState(Object.fromEntries(kept), true);
  }

  return {
    useResults,
    hold(key, options) {
      if (source.keepForBack && !options?.isAhead)
        keptForBack = [...keptForBack.filter((other) => other !== key), key].slice(-MOST_KEPT);
      const watch = watches.get(key) ?? startWatch(key);
      watch.users += 1;
      return () => {
        watch.users -= 1;
        if (watch.users === 0) endWatch(key);
      };
    },
    refresh: (key) => watches.get(key)?.refresh(),
  };
}
