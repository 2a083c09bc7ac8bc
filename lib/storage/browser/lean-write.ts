import type { IDBPDatabase } from 'idb';
import type { Session } from '@/lib/domain/session/session';
import type { Topic } from '@/lib/domain/topic';
import type { RowWrites, Writer } from '../store';
import type { Table } from '../tables/tables';
import { recount } from './catch-up';
import { writeIn } from './transaction';
import { unstoredSessions } from './unstored-sessions';

/** What the operations that work when full write beside their real work. */
const CAN_WAIT: Table[] = ['auditLog', 'batches', 'cartLines', 'credentials', 'sessions'];

/**
 * A full browser refuses any transaction that stores something, however much it also deletes. So
 * the counts, and the rows that can wait or are for an emptied table, get a second transaction.
 * The rate limit is waived.
 */
export async function writeLeanIn<Result>(
  db: IDBPDatabase,
  work: (tables: Writer) => Promise<Result>,
  announce: (topics: Topic[]) => void,
): Promise<Result> {
  let emptied: Table[] = [];
  let waiting: ((tables: Writer) => Promise<void>)[] = [];

  function holdingBack(tables: Writer): Writer {
    // The work may be run twice.
    [emptied, waiting] = [[], []];
    const clear: RowWrites['clear'] = (table) => (emptied.push(table), tables.clear(table));
    const put: RowWrites['put'] = async (table, rows) => {
      if (![...CAN_WAIT, ...emptied].includes(table)) return tables.put(table, rows);
      if (table === 'sessions')
        for (const session of [rows].flat() as Session[])
          unstoredSessions.set(session.token, session);
      waiting.push((later) => later.put(table, rows));
    };
    return { ...tables, clear, put, addToThrottle: async () => [] };
  }

  const { result, topics } = await writeIn(db, (tables) => work(holdingBack(tables)), 'later');
  try {
    await recount(db);
    const second = await writeIn(db, async (tables) => {
      for (const put of waiting) await put(tables);
    });
    topics.push(...second.topics);
  } catch (error) {
    // The counts catch up later, and the rest can be done without.
    if (emptied.length > 0) throw error;
  } finally {
    announce(topics);
  }
  return result;
}
