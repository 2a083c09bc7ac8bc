import type { OnProgress } from '@/lib/domain/progress';
import type { Topic } from '@/lib/domain/topic';
import type { Reply } from '@/lib/market/perform';

/** What is done to this browser rather than asked of the market. */
export interface Device {
  /** Ends these sessions, as quickly as it can. */
  signOut(tokens: string[]): Promise<void>;
  /** Guests too, in that their cart is emptied. */
  signOutEveryone(): Promise<void>;
  /** Deletes what the browser has kept under the consent to analytics. */
  forgetSearches(): Promise<void>;
  erase(): Promise<void>;
  /** Calls back when another tab is erasing, after which this one must reload. */
  onErased(listener: () => void): () => void;
  /** Calls back with a table's name when a damaged row has been passed over. */
  onDamage(listener: (table: string) => void): () => void;
}

/** How calls reach the market, and how word of changes comes back. */
export interface Transport {
  send(call: {
    name: string;
    input: unknown;
    token: string | null;
    onProgress?: OnProgress;
  }): Promise<Reply>;
  subscribe(listener: (topics: Topic[]) => void): () => void;
  device: Device;
}
