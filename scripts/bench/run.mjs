import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { measureImport } from './import.mjs';
import { measureLighthouse, measureScripts } from './loading.mjs';
import { measureNavigation } from './navigation.mjs';
import { measureScale } from './scale.mjs';
import { serveSites } from './sites.mjs';

const PARTS = {
  scripts: measureScripts,
  lighthouse: measureLighthouse,
  navigation: measureNavigation,
  scale: measureScale,
  import: measureImport,
};

const wanted = process.argv.slice(2);
if (wanted.some((name) => !(name in PARTS))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const scratch = mkdtempSync(path.join(tmpdir(), 'sammet-bench-'));
try {
  console.log('Building the site and an empty export...');
  const bench = { scratch, ...(await serveSites(scratch)) };
  for (const [name, measure] of Object.entries(PARTS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    console.log();
    await measure(bench);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
