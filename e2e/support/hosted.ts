import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createDatabase, freePort } from '@/lib/storage/postgres/testing/cluster';

export type Hosting = 'demo' | 'shop' | 'embedded shop';

/** A shop's first staff. */
export const OWNER = { username: 'olle', password: 'owner of the shop' };

/**
 * A `sammet host` of one test's own, which keeps its port when restarted. It uses the PostgreSQL
 * server if there is one, since the embedded database takes seconds to make.
 */
export async function hostedShop(hosting: Hosting, dataDir: string, settings = {}) {
  const cluster = hosting !== 'embedded shop' && process.env.TEST_CLUSTER_URL;
  const DATABASE_URL = cluster ? await createDatabase(cluster) : '';
  const args = hosting === 'demo' ? ['--demo'] : [];
  const env = { PATH: process.env.PATH, SAMMET_LOG: 'error', DATABASE_URL, ...settings };
  if (hosting !== 'demo') {
    const command = ['scripts/sammet.mjs', 'admin', 'add', OWNER.username, '--data', dataDir];
    execFileSync(process.execPath, command, { env, input: OWNER.password });
  }
  const port = await freePort();
  let server: ChildProcess | undefined;
  const shop = {
    url: `http://localhost:${port}`,
    async start() {
      server = spawn(
        process.execPath,
        ['scripts/sammet.mjs', 'host', '--port', String(port), '--data', dataDir, ...args],
        {
          env,
          stdio: ['ignore', 'pipe', 'inherit'],
        },
      );
      await Promise.race([once(server.stdout!.resume(), 'data'), once(server, 'exit')]);
      if (server.exitCode !== null) throw new Error('sammet host did not start');
    },
    /** What a moderator would do, for the tests that are about something else. */
    async approveAll() {
      const post = (name: string, input: object, cookie = '') =>
        fetch(`${shop.url}/api/${name}`, {
          method: 'POST',
          body: JSON.stringify(input),
          headers: { cookie },
        });
      const cookies = (await post('admin.signIn', OWNER)).headers.getSetCookie();
      const all = { verdict: 'approve', seenAt: new Date().toISOString() };
      await post(
        'moderation.decideListings',
        all,
        cookies.map((line) => line.split(';')[0]).join('; '),
      );
    },
    async stop() {
      if (server) await Promise.all([once(server, 'exit'), server.kill()]);
      server = undefined;
    },
  };
  await shop.start();
  return shop;
}

export type HostedShop = Awaited<ReturnType<typeof hostedShop>>;
