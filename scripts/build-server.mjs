import { rmSync } from 'node:fs';
import { build } from 'esbuild';

/** @type {import('esbuild').BuildOptions} */
export const NODE_BUNDLE = {
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  logLevel: 'warning',
};

/** @returns {Promise<void>} */
export async function buildServer() {
  rmSync('dist/server', { recursive: true, force: true });
  await build({
    ...NODE_BUNDLE,
    entryPoints: ['lib/server/commands/commands.ts'],
    outdir: 'dist/server',
    outExtension: { '.js': '.mjs' },
    splitting: true,
  });
}
