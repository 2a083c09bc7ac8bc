import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const outDir = process.env.SAMMET_OUT_DIR ?? 'out';
/** @param {string} file */
const inOut = (file) => path.join(outDir, file);

execFileSync(
  process.execPath,
  [createRequire(import.meta.url).resolve('next/dist/bin/next'), 'build', '--webpack'],
  { stdio: 'inherit', env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' } },
);

// Next reloads the page when it leaves its own 404, so an ordinary page takes that place.
renameSync(inOut('not-found.html'), inOut('404.html'));
for (const leftover of ['_not-found', '_not-found.html', '_not-found.txt']) {
  rmSync(inOut(leftover), { recursive: true, force: true });
}

const pages = readdirSync(outDir, { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.html'),
);

// Some hosts look for x.html and others for x/index.html.
for (const page of pages.filter((file) => !['index.html', '404.html'].includes(file))) {
  const folder = inOut(page.replace(/\.html$/, ''));
  mkdirSync(folder, { recursive: true });
  copyFileSync(inOut(page), path.join(folder, 'index.html'));
}

// GitHub Pages drops folders that start with an underscore unless this file exists.
writeFileSync(inOut('.nojekyll'), '');
