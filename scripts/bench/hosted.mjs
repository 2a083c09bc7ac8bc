import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { buildServer, NODE_BUNDLE } from '../build-server.mjs';

/**
 * The hosted parts are TypeScript, as they fill the database through the store.
 *
 * @returns {Promise<typeof import('./hosted/main')>}
 */
export async function loadHostedParts() {
  const outfile = path.resolve('node_modules/.cache/sammet-bench/hosted.mjs');
  await buildServer();
  await build({ ...NODE_BUNDLE, entryPoints: ['scripts/bench/hosted/main.ts'], outfile });
  return import(pathToFileURL(outfile).href);
}
