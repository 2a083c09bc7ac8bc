import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import nextEnv from '@next/env';
import { HOST_CONFIGS } from '../lib/hosting/host-configs.mjs';
import { HASHED_FOLDER, pagePolicy } from '../lib/hosting/policy.mjs';
import { loadSource } from './load-source.mjs';
import { packFiles } from './pack-files.mjs';
import { inlineTinyScripts, postponeScripts } from './page-scripts.mjs';

const CHUNKS = '_next/static/chunks';

/** The pages whose HTML shows pictures. A listing's placeholder has them only from a server. */
const BUILT_WITH_GOODS = /^(index|products|products[\\/]\d+)\.html$/;
const SERVED_WITH_GOODS = /^(index|products|products[\\/].+)\.html$/;

// Read as Next reads them, so that .env.local counts here too.
nextEnv.loadEnvConfig(process.cwd());
const basePath = process.env.NEXT_PUBLIC_BASE_PATH ?? '';
const hasStripeKey = Boolean(process.env.NEXT_PUBLIC_STRIPE_PUBLISHABLE_KEY);

/**
 * Puts the policy, the head script and the title first in the head, in that order. The first title
 * is the one that counts, so the script can see to it that a discreet tab never has the real one.
 *
 * @param {string} html
 * @param {boolean} usesStripe
 * @param {string} swedish The address of the Swedish texts, for the head script to preload.
 */
function finishHead(html, usesStripe, swedish) {
  const scripts = [...html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)];
  const hashes = scripts.map(([, code = '']) => createHash('sha256').update(code).digest('base64'));
  const tag = `<meta http-equiv="Content-Security-Policy" content="${pagePolicy(hashes, usesStripe)}"/>`;
  const texts = `<meta name="swedish-texts" content="${swedish}"/>`;
  const charset = '<meta charSet="utf-8"/>';
  const title = /<title>.*?<\/title>/s.exec(html)?.[0] ?? '';
  const headScript = /<script id="head-script">.*?<\/script>/s.exec(html)?.[0];
  if (!html.includes(charset) || !headScript)
    throw new Error('A page has not the head that was expected.');
  return html
    .replace(title, '')
    .replace(headScript, '')
    .replace(charset, () => charset + tag + texts + headScript + title);
}

/** @param {{ outDir: string, isHosted: boolean }} site */
export async function buildSite({ outDir, isHosted }) {
  /** @param {string} file */
  const inOut = (file) => path.join(outDir, file);
  // The hosted site stands at its server's root, and its staff's logins are in the database.
  const hosted = {
    NEXT_PUBLIC_HOSTED: '1',
    NEXT_PUBLIC_BASE_PATH: '',
    NEXT_PUBLIC_STRIPE_PUBLISHABLE_KEY: '',
    NEXT_PUBLIC_SIMULATED_LATENCY: '',
    NEXT_PUBLIC_ADMIN_USERNAME: '',
    NEXT_PUBLIC_ADMIN_PASSWORD_HASH: '',
    SAMMET_OUT_DIR: outDir,
  };

  execFileSync(
    process.execPath,
    [createRequire(import.meta.url).resolve('next/dist/bin/next'), 'build', '--webpack'],
    {
      stdio: ['inherit', process.stderr, 'inherit'],
      env: {
        ...process.env,
        NEXT_TELEMETRY_DISABLED: '1',
        NEXT_PUBLIC_HOSTED: '',
        ...(isHosted && hosted),
      },
    },
  );

  // Next reloads the page when it leaves its own 404, so an ordinary page takes that place.
  renameSync(inOut('not-found.html'), inOut('404.html'));
  for (const leftover of ['_not-found', '_not-found.html', '_not-found.txt']) {
    rmSync(inOut(leftover), { recursive: true, force: true });
  }

  const pages = readdirSync(outDir, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.html'),
  );

  // A server gets its keys at run time, and without any it shuts Stripe out with a header.
  const usesStripe = isHosted || hasStripeKey;
  const swedish = readdirSync(inOut(CHUNKS)).find((file) => file.startsWith('swedish.'));
  const swedishUrl = `${isHosted ? '' : basePath}/${CHUNKS}/${swedish}`;
  for (const page of pages) {
    const exported = inlineTinyScripts(readFileSync(inOut(page), 'utf8'), outDir);
    const html = finishHead(exported, usesStripe, swedishUrl);
    const showsGoods = (isHosted ? SERVED_WITH_GOODS : BUILT_WITH_GOODS).test(page);
    writeFileSync(inOut(page), showsGoods ? postponeScripts(html) : html);
  }

  // Some hosts look for x.html and others for x/index.html.
  for (const page of pages.filter((file) => !['index.html', '404.html'].includes(file))) {
    const folder = inOut(page.replace(/\.html$/, ''));
    mkdirSync(folder, { recursive: true });
    copyFileSync(inOut(page), path.join(folder, 'index.html'));
  }

  /** @type {typeof import('../lib/operator/write-app-files')} */
  const { writeAppFiles } = await loadSource('lib/operator/write-app-files.ts');
  await writeAppFiles(outDir);
  if (isHosted) return packFiles(inOut(HASHED_FOLDER));

  /** @type {typeof import('../lib/hosting/crawlers')} */
  const { writeCrawlerFiles } = await loadSource('lib/hosting/crawlers.ts');
  if (!process.env.SAMMET_URL)
    console.error(
      `The sitemap in ${outDir} names localhost. For a CDN, build with SAMMET_URL set.`,
    );
  writeCrawlerFiles(
    outDir,
    new URL(process.env.SAMMET_URL || 'http://localhost:3000').origin + basePath,
  );

  writeFileSync(
    inOut('_headers'),
    HOST_CONFIGS._headers({ enforceHttps: true, enableCsp: true, basePath }),
  );

  // GitHub Pages drops folders that start with an underscore unless this file exists.
  writeFileSync(inOut('.nojekyll'), '');
}
