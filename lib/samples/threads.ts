import { newId } from '@/lib/crypto/web-crypto';
import { pairOf, type Message, type Thread, type ThreadMember } from '@/lib/domain/messages/thread';
import { addTime, HOUR, now, type Instant } from '@/lib/domain/time';
import { putAll } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import type { Rows } from '@/lib/storage/tables/tables';
import { accountId, type SampleUsername } from './people';

export interface Script {
  with: SampleUsername;
  /** How many of the last lines are still unread. */
  unread: number;
  lines: [hoursAgo: number, by: 'me' | 'them', text: string][];
}

export interface ThreadRows extends Rows {
  threads: Thread[];
  threadMembers: ThreadMember[];
  messages: Message[];
}

/** Every new account starts with these. */
export const WELCOME_SCRIPTS: Script[] = [
  {
    with: 'atelje_siden',
    unread: 1,
    lines: [
      [26, 'me', 'Hello! Does the kimono robe run true to size?'],
      [2, 'them', 'It is cut generously, so M fits most. (This conversation is sample data.)'],
    ],
  },
  {
    with: 'nordlys',
    unread: 0,
    lines: [
      [76, 'me', 'Does the parcel say what is inside?'],
      [75, 'them', 'Never. It is a plain brown box. (This conversation is sample data.)'],
      [74, 'me', 'Perfect, thank you.'],
    ],
  },
];

/** A thread is left out if its sample seller has been erased. */
export async function addWelcomeThreads(tables: Writer, newcomerId: string): Promise<void> {
  for (const script of WELCOME_SCRIPTS) {
    const isStillThere = await tables.get('accounts', accountId(script.with));
    if (isStillThere) await putAll(tables, scriptedThread(newcomerId, script, now(), newId));
  }
}

export function scriptedThread(
  me: string,
  script: Script,
  today: Instant,
  newId: () => string,
): ThreadRows {
  const them = accountId(script.with);
  const threadId = newId();
  const messages = script.lines.map(([hoursAgo, by, content], index) => ({
    id: newId(),
    threadId,
    number: index + 1,
    senderId: by === 'me' ? me : them,
    content,
    listingId: null,
    offerId: null,
    photos: [],
    isRemoved: false,
    createdAt: addTime(today, -hoursAgo * HOUR),
  }));
  const lastNumber = messages.length;
  const side = { threadId, updatedAt: messages.at(-1)?.createdAt ?? today };
  return {
    threads: [
      {
        id: threadId,
        pair: pairOf(me, them),
        lastNumber,
        createdAt: messages[0]?.createdAt ?? today,
      },
    ],
    threadMembers: [
      {
        ...side,
        accountId: me,
        otherId: them,
        readUpTo: lastNumber - script.unread,
        unreadCount: script.unread,
      },
      { ...side, accountId: them, otherId: me, readUpTo: lastNumber, unreadCount: 0 },
    ],
    messages,
  };
}
