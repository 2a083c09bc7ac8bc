import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createFileHost } from '../../lib/hosting/file-host.mjs';
import { copySource, linkPackages } from '../copy-source.mjs';

/** @typedef {{ site: string, hosted: string, empty: string }} Sites */
/** @typedef {Sites & { scratch: string }} Bench */

/** The least that Next exports: two pages and a link between them. */
const EMPTY_SITE = {
  'next.config.mjs': "export default { output: 'export' };",
  'app/layout.js':
    'export default ({ children }) => <html lang="en"><body>{children}</body></html>;',
  'app/page.js':
    "import Link from 'next/link'; export default () => <main><h1>Empty</h1><Link href='/other'>Other</Link></main>;",
  'app/other/page.js': 'export default () => <main><h1>Other</h1></main>;',
};

/**
 * @param {string} dir
 * @param {string[]} command
 */
async function buildAndServe(dir, command) {
  execFileSync(process.execPath, command, { cwd: dir, stdio: 'pipe' });
  const server = createFileHost(path.join(dir, 'out')).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://localhost:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
}

/**
 * The hosted demo, on the embedded database. All its visits come from one address.
 *
 * @param {string} dir
 */
async function hostDemo(dir) {
  const server = spawn(process.execPath, ['scripts/sammet.mjs', 'host', '--demo', '--port', '0'], {
    cwd: dir,
    env: {
      ...process.env,
      DATABASE_URL: '',
      SAMMET_LOG: 'error',
      SAMMET_REQUESTS_PER_ADDRESS: '999999',
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.prependOnceListener('exit', () => server.kill('SIGKILL'));
  const [greeting] = await once(server.stdout, 'data');
  server.stdout.destroy();
  server.unref();
  return /http:\S+/.exec(String(greeting))?.[0] ?? '';
}

/**
 * Builds both sites and an empty export in a scratch folder, and serves them.
 *
 * @param {string} scratch
 * @returns {Promise<Sites>}
 */
export async function serveSites(scratch) {
  console.log('Building both sites and an empty export...');
  const [siteDir, emptyDir] = [path.join(scratch, 'site'), path.join(scratch, 'empty')];
  copySource(siteDir);
  for (const [file, text] of Object.entries(EMPTY_SITE)) {
    mkdirSync(path.dirname(path.join(emptyDir, file)), { recursive: true });
    writeFileSync(path.join(emptyDir, file), text);
  }
  linkPackages(emptyDir);
  return {
    site: await buildAndServe(siteDir, ['scripts/build.mjs']),
    hosted: await hostDemo(siteDir),
    empty: await buildAndServe(emptyDir, ['node_modules/next/dist/bin/next', 'build', '--webpack']),
  };
}
