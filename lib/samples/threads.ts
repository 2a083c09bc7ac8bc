import { pairOf, type Message, type Thread, type ThreadMember } from '@/lib/domain/messages/thread';
import { addTime, HOUR, type Instant } from '@/lib/domain/time';
import type { Rows } from '@/lib/storage/tables';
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
