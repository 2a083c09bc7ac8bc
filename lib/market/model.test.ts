import { MINUTE } from '@/lib/domain/time';
import { changeSettings, newAdminSession } from './testing/admin';
import { runJobs } from './testing/market';
import { COMMANDS } from './testing/model/commands';
import { auditLedger } from './testing/model/ledger-audit';
import { passDeadlines } from './testing/model/parcel-commands';
import { play } from './testing/model/play';
import { setClock } from './testing/steps';

const SEED = 1;
const COMMAND_COUNT = 1000;

test('stock, money, unread counts and privacy follow the model', async () => {
  setClock('2027-01-04T09:00:00Z');

  const admin = await newAdminSession();
  await changeSettings(admin, { sessionTimeout: '1000000' });
  const byDeadline: string[] = [];
  const log = await play(SEED, COMMAND_COUNT, admin, {
    // Far enough for the rate limit to let go, and for offers and deadlines to lapse along the way.
    async letPass(model, minutes) {
      setClock(minutes * MINUTE);
      await runJobs();
      byDeadline.push(...passDeadlines(model));
    },
    audit: auditLedger,
  });
  expect(new Set(byDeadline)).toEqual(new Set(['cancelled', 'completed']));

  const done = log.filter(({ outcome }) => outcome === 'done');
  const rare = Object.keys(COMMANDS).filter(
    (kind) => done.filter(({ name }) => name === kind).length < 5,
  );
  expect(rare).toEqual([]);
  expect(done.length).toBeGreaterThan(COMMAND_COUNT * 0.7);
  expect(log.length - done.length).toBeGreaterThan(COMMAND_COUNT * 0.1);
});
