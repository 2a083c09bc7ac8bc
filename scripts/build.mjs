// Builds the browser-only site into out/, and the hosted site and its server into dist/.

import { cpSync, rmSync } from 'node:fs';
import { buildServer } from './build-server.mjs';
import { buildSite } from './build-site.mjs';
import { checkSettings } from './check-settings.mjs';

const parts = process.argv.slice(2);
/** @param {string} part */
const isWanted = (part) => parts.length === 0 || parts.includes(part);

await checkSettings();

if (isWanted('browser'))
  await buildSite({ outDir: process.env.SAMMET_OUT_DIR ?? 'out', isHosted: false });

// A build into another folder is of the browser-only site alone.
if (isWanted('hosted') && !process.env.SAMMET_OUT_DIR) {
  await buildSite({ outDir: '.next-hosted', isHosted: true });
  rmSync('dist/site', { recursive: true, force: true });
  cpSync('.next-hosted', 'dist/site', { recursive: true });
}

if (isWanted('server') && !process.env.SAMMET_OUT_DIR) await buildServer();
