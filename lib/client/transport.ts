import type { Capabilities } from '@/lib/domain/capabilities';
import type { PhotoFiles } from '@/lib/domain/photos/picture';
import type { OnProgress } from '@/lib/domain/progress';
import type { SessionRole } from '@/lib/domain/session/session';
import type { Topic } from '@/lib/domain/topic';
import type { Reply } from '@/lib/market/perform';

/** Names a session. Null is a guest. Hosted, the real token is a cookie, and this only marks it. */
export type Token = string | null;
export type Tokens = Record<SessionRole, Token>;

export interface Call {
  name: string;
  input: unknown;
  token: Token;
  /** Set for what a user does, which must arrive in the order it was done, and only once. */
  isInTurn?: boolean;
  onProgress?: OnProgress;
}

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
  send(call: Call): Promise<Reply>;
  subscribe(listener: (topics: Topic[]) => void): () => void;
  /** Says whose changes this tab is to hear of. */
  listenAs(tokens: Tokens): void;
  /** Calls back when the market goes out of reach, and when it is back. */
  onReach(listener: (isInReach: boolean) => void): () => void;
  /** An address to show a photo by, or null if it is known to be gone. Revoke it after use. */
  photoUrl(id: string, size: keyof PhotoFiles, tokens: Tokens): Promise<string | null>;
  /** Where a thumbnail has an address that takes no asking. */
  thumbnailUrl?: (id: string) => string;
  device: Device;
  /** Null when only the market can say. */
  capabilities: Capabilities | null;
  /** A cookie is one for all tabs. */
  hasSessionPerTab: boolean;
  /** How often it is cheap enough to ask after a session, in milliseconds. */
  sessionCheckEvery: number;
}
