// `npm run soak [-- MINUTES]`; see docs/performance.md.

import { buildServer } from './build-server.mjs';
import { loadSource } from './load-source.mjs';

const minutes = Number(process.argv[2] ?? 20);
if (!(minutes >= 1)) {
  console.error('Usage: npm run soak [-- MINUTES]');
  process.exit(1);
}

await buildServer();
/** @type {typeof import('./soak/main')} */
const { soak } = await loadSource('scripts/soak/main.ts');
process.exit((await soak(minutes)) ? 0 : 1);
