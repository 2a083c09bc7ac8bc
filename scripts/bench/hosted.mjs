import { buildServer } from '../build-server.mjs';
import { loadSource } from '../load-source.mjs';

/**
 * The hosted parts are TypeScript, as they fill the database through the store.
 *
 * @returns {Promise<typeof import('./hosted/main')>}
 */
export async function loadHostedParts() {
  await buildServer();
  return loadSource('scripts/bench/hosted/main.ts');
}
