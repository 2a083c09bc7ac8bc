import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadHostedParts } from './hosted.mjs';
import { measureImport } from './import.mjs';
import { measureLighthouse, measureScripts } from './loading.mjs';
import { measureNavigation } from './navigation.mjs';
import { measureScale } from './scale.mjs';
import { serveSites } from './sites.mjs';

const scratch = mkdtempSync(path.join(tmpdir(), 'sammet-bench-'));
/** @type {ReturnType<typeof serveSites> | undefined} */
let sites;

/** @param {(bench: import('./sites.mjs').Bench) => Promise<void>} measure */
const inBrowser = (measure) => async () =>
  measure({ scratch, ...(await (sites ??= serveSites(scratch))) });

const PARTS = {
  scripts: inBrowser(measureScripts),
  lighthouse: inBrowser(measureLighthouse),
  navigation: inBrowser(measureNavigation),
  scale: inBrowser(measureScale),
  import: inBrowser(measureImport),
  hosted: async () => (await loadHostedParts()).measureHosted(),
  desk: async () => (await loadHostedParts()).measureDesk(),
  million: async () => (await loadHostedParts()).measureMillion(),
};

const wanted = process.argv.slice(2);
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
if (wanted.some((name) => !(name in PARTS))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log();
  await measure();
}
