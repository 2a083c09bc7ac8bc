export interface Finding {
  /** `advice` does not keep a shop from opening. */
  verdict: 'ready' | 'advice' | 'not ready';
  topic: string;
  text: string;
}

type Say = (text: string) => Finding;

export function findingsOn(topic: string): { ready: Say; advice: Say; notReady: Say } {
  return {
    ready: (text) => ({ verdict: 'ready', topic, text }),
    advice: (text) => ({ verdict: 'advice', topic, text }),
    notReady: (text) => ({ verdict: 'not ready', topic, text }),
  };
}
