import type { Topic } from '@/lib/domain/topic';

const listeners = new Set<(topics: Topic[]) => void>();
const otherTabs = typeof window === 'undefined' ? null : new BroadcastChannel('sammet.topics');

otherTabs?.addEventListener('message', (event: MessageEvent<Topic[]>) => tellThisTab(event.data));

export function tellThisTab(topics: Topic[]): void {
  for (const listener of listeners) listener(topics);
}

export function announce(topics: Topic[]): void {
  otherTabs?.postMessage(topics);
  tellThisTab(topics);
}

export function subscribe(listener: (topics: Topic[]) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
