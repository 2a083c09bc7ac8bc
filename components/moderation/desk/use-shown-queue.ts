import { useState } from 'react';
import { type CaseKind, LONGEST_QUEUE, QUEUE_STEP, sumCases } from '@/lib/domain/moderation/desk';
import { type ShownEntry, keepPlaces } from '@/lib/domain/moderation/shown-queue';
import type { Live } from '@/stores/market/live-store';
import { useQueue } from '@/stores/moderation/moderation';

export interface ShownQueue extends Live<ShownEntry[]> {
  /** Set while there are more to show. */
  showMore?: () => void;
  /** Drops the settled cases, and puts the rest in order. */
  sortAnew: () => void;
}

/** The queue as a list that follows the market, but in which no row moves until it is asked to. */
export function useShownQueue(kind?: CaseKind): ShownQueue {
  const [limit, setLimit] = useState(QUEUE_STEP);
  const { data: answer, ...live } = useQueue({ kind, limit });
  const [state, setState] = useState<{ answer?: typeof answer; shown?: ShownEntry[] }>({});

  const total = answer && (kind ? answer.counts[kind] : sumCases(answer.counts));
  const hasMore = answer !== undefined && answer.entries.length < (total ?? 0);
  if (answer && answer !== state.answer)
    setState({ answer, shown: keepPlaces(state.shown ?? [], answer.entries, hasMore) });

  return {
    ...live,
    data: state.shown,
    showMore: hasMore && limit < LONGEST_QUEUE ? () => setLimit(limit + QUEUE_STEP) : undefined,
    sortAnew: () => setState({ answer, shown: keepPlaces([], answer?.entries ?? [], hasMore) }),
  };
}
