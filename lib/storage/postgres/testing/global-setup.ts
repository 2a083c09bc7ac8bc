import { execFileSync } from 'node:child_process';
import { findPrograms, INSTALL_HINT, startCluster } from './cluster';

export default async function setUp() {
  if (!findPrograms()) {
    if (process.env.SAMMET_SKIP_NOTHING) throw new Error(INSTALL_HINT);
    console.warn(
      `\nSKIPPED: the market's tests on PostgreSQL, and the server's. ${INSTALL_HINT}\n`,
    );
    return;
  }
  execFileSync(process.execPath, ['scripts/build.mjs', 'server']);
  const cluster = await startCluster(['fsync=off']);
  process.env.TEST_CLUSTER_URL = cluster.url;
  process.once('exit', cluster.remove);
}
