import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { openMarketplace } from '@/lib/server/marketplace';
import { readServerSettings } from '@/lib/server/settings';
import { freePort, startCluster } from '@/lib/storage/postgres/testing/cluster';
import { report } from '../report.mjs';
import { addReports, measureQueue } from './desk';
import { addListings, addMembers } from './grow';
import { measureImport } from './import';
import { Load, NO_LIMITS } from './load';
import { measurePages, measureStreams, measureThroughput } from './measures';

/** Runs `measure` against one `sammet host`, on a new PostgreSQL with that many listings. With reports, all of those wait for a moderator too. */
async function withShop(
  size: number,
  measure: (load: Load, pid: number) => Promise<void>,
  reportCount = 0,
): Promise<void> {
  const cluster = await startCluster([
    'shared_buffers=512MB',
    'maintenance_work_mem=128MB',
    'max_wal_size=4GB',
  ]);
  try {
    const env = { ...process.env, ...NO_LIMITS, DATABASE_URL: cluster.url };
    const { store } = await openMarketplace({
      root: '.',
      isDemo: true,
      settings: readServerSettings(env),
    });
    await addMembers(store);
    await addReports(store, reportCount);
    await addListings(store, cluster.url, size, reportCount > 0 ? { status: 'pending' } : {});
    await store.close();

    const port = await freePort();
    const server = spawn(
      process.execPath,
      ['scripts/sammet.mjs', 'host', '--demo', '--port', String(port)],
      { env, stdio: ['ignore', 'pipe', 'inherit'] },
    );
    await once(server.stdout.resume(), 'data');
    const load = new Load(port);
    console.log(`Hosted, with ${size.toLocaleString('en')} listings`);
    await measure(load, Number(server.pid)).finally(() => {
      load.close();
      server.kill();
      return once(server, 'exit');
    });
  } finally {
    cluster.remove();
  }
}

export function measureHosted(): Promise<void> {
  const size = 100_000;
  return withShop(size, async (load, pid) => {
    await measureThroughput(load, size);
    await measureStreams(load, () => {
      const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));
      report('Memory of the process, with 2,000 streams', kilobytes / 1024, 'MB');
    });
    await measureImport(load, size);
  });
}

export function measureMillion(): Promise<void> {
  const size = 1_000_000;
  return withShop(size, (load) => measurePages(load, size));
}

export function measureDesk(): Promise<void> {
  return withShop(80_000, measureQueue, 20_000);
}
