import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE, now } from '@/lib/domain/time';
import { openMarketplace } from '@/lib/server/marketplace';
import { readServerSettings } from '@/lib/server/settings';
import { seed } from '@/lib/storage/helpers';
import { runSql, startCluster, type Cluster } from '@/lib/storage/postgres/testing/cluster';
import { addMembers } from '../bench/hosted/grow';
import { Load, percentile } from '../bench/hosted/load';
import { as, signInAsStaff } from '../bench/hosted/measures';
import { report } from '../bench/report.mjs';
import { Books } from './books';
import { ShopProcess } from './shop-process';
import { list, takeTurn } from './trader';
import { Visitor, type Traffic } from './visitor';

const TRADERS = 40;
/** The longest that a trader thinks between two turns. */
const THINKING = 4000;
/** The run is cut into these, and something is stopped after each but the last. */
const STAGES = 20;
const DATABASE_CRASHES_AFTER = [7, 14];
const SAMPLES_PER_STAGE = 10;
/** How much more memory the last quarter may take than the second, when all is warm. */
const MOST_GROWTH = 1.1;

async function addTraders(url: string): Promise<void> {
  const settings = readServerSettings({ NODE_ENV: 'production', DATABASE_URL: url });
  const { store } = await openMarketplace({ root: '.', isDemo: true, settings });
  // Without the sample data, so that every row is the traders' doing.
  await store.write((tables) => seed(tables, {}));
  await addMembers(store);
  await store.close();
  await runSql(url, 'update settings set rate_limit = 100000');
}

/** Kills and restarts one process by turns, and watches the memory of the one that stays. */
async function disturb(
  minutes: number,
  cluster: Cluster,
  steady: ShopProcess,
  other: ShopProcess,
): Promise<number[]> {
  const memory = [];
  for (let stage = 1; stage <= STAGES; stage++) {
    for (let sample = 0; sample < SAMPLES_PER_STAGE; sample++) {
      await pause((minutes * MINUTE) / STAGES / SAMPLES_PER_STAGE);
      memory.push((await steady.readMetric('process_resident_memory_bytes')) / 2 ** 20);
    }
    if (stage === STAGES) break;
    const blow = DATABASE_CRASHES_AFTER.includes(stage)
      ? 'database crash'
      : stage % 2
        ? 'SIGKILL'
        : 'SIGTERM';
    console.log(`${now()} ${blow}, at ${memory.at(-1)?.toFixed(0)} MB`);
    if (blow === 'database crash') {
      cluster.crash();
      await pause(3000);
      cluster.start();
    } else await other.stop(blow).then(() => other.start());
  }
  return memory;
}

function isFlat(memory: number[]): boolean {
  const quarters = [1, 2, 3, 4].map((quarter) =>
    percentile(
      memory.slice(((quarter - 1) * memory.length) / 4, (quarter * memory.length) / 4),
      0.5,
    ),
  );
  quarters.forEach((median, index) =>
    report(`Memory of the process that stayed, quarter ${index + 1}`, median, 'MB'),
  );
  const [, warm = 0, , last = Infinity] = quarters;
  return last <= warm * MOST_GROWTH;
}

/** A job whose process was killed waits out its lease. */
async function finishJobs(url: string): Promise<void> {
  const busy = "select from jobs where is_running or due_at < now() + interval '1 minute'";
  const giveUpAt = Date.now() + 3 * MINUTE;
  while (Date.now() < giveUpAt && (await runSql(url, busy)).length > 0) await pause(1000);
}

async function isBooked(books: Books, url: string, { port }: ShopProcess): Promise<boolean> {
  await finishJobs(url);
  const load = new Load(port);
  const figures = Object.entries(
    await books.compare(url, await load.call(await signInAsStaff(load), 'admin.getMoney')),
  );
  for (const [name, [ours, theirs]] of figures)
    console.log(`${name}: ${theirs}${ours === theirs ? '' : `, but should be ${ours}`}`);
  return books.cancellations > 0 && figures.every(([, [ours, theirs]]) => ours === theirs);
}

/** Whether all held. */
export async function soak(minutes: number): Promise<boolean> {
  const cluster = await startCluster();
  const [steady, other] = [await ShopProcess.on(cluster.url), await ShopProcess.on(cluster.url)];
  try {
    await addTraders(cluster.url);
    await Promise.all([steady.start(), other.start()]);
    const traffic: Traffic = {
      ports: [steady.port, other.port],
      times: [],
      repeats: 0,
      refusals: [],
      faults: [],
    };
    const books = new Books();
    let isOver = false;

    async function trade(index: number): Promise<void> {
      const me = new Visitor(traffic, as(index));
      void me.listen(() => isOver);
      await list(me, books);
      while (!isOver) await Promise.all([takeTurn(me, books), pause(Math.random() * THINKING)]);
    }

    const [memory] = await Promise.all([
      disturb(minutes, cluster, steady, other).finally(() => (isOver = true)),
      ...Array.from({ length: TRADERS }, (_, index) => trade(index)),
    ]);

    report('Calls answered', traffic.times.length, '');
    report('  95th percentile, with repeats', percentile(traffic.times, 0.95), 'ms');
    report('  the slowest', percentile(traffic.times, 1), 'ms');
    report('Repeats, for want of an answer', traffic.repeats, '');
    report('Refusals by the market’s rules', traffic.refusals.length, '');
    report('Parcels cancelled', books.cancellations, '');
    const faults = [...traffic.faults, ...steady.errors, ...other.errors];
    for (const fault of new Set(faults)) console.log(fault);
    const verdicts = {
      'No unexpected answer or error': faults.length === 0,
      'Memory is flat': isFlat(memory),
      'Stock and ledger are right': await isBooked(books, cluster.url, steady),
    };
    for (const [claim, holds] of Object.entries(verdicts))
      console.log(`${holds ? 'Holds' : 'FAILS'}: ${claim}`);
    return Object.values(verdicts).every(Boolean);
  } finally {
    await Promise.all([steady.stop('SIGKILL'), other.stop('SIGKILL')]);
    cluster.remove();
  }
}
