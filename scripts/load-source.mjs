import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { NODE_BUNDLE } from './build-server.mjs';

/** Inside the project, so that the bundle finds its packages. */
const CACHE = path.resolve('node_modules/.cache/sammet');

/**
 * Imports a TypeScript file, which Node 20 cannot do by itself.
 *
 * @template Module
 * @param {string} file
 * @returns {Promise<Module>}
 */
export async function loadSource(file) {
  mkdirSync(CACHE, { recursive: true });
  const dir = mkdtempSync(path.join(CACHE, 'source-'));
  const outfile = path.join(dir, 'module.mjs');
  try {
    await build({ ...NODE_BUNDLE, entryPoints: [file], outfile });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
