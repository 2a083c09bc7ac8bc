import { gzipSync } from 'node:zlib';
import lighthouse from 'lighthouse';
import { median, openBrowser, report } from './browser.mjs';

/** @typedef {import('lighthouse').Result} Result */
/** @typedef {import('./sites.mjs').Bench} Bench */

const DEBUG_PORT = 9333;
const RUNS = 5;

/**
 * The gzipped script that the page's HTML asks for, in kB. Browsers skip the `noModule` one.
 *
 * @param {string} url
 */
async function scriptSize(url) {
  const html = await (await fetch(url)).text();
  const sources = [...html.matchAll(/<script src="([^"]+)"(?![^>]*noModule)/g)].map(
    ([, src = '']) => new URL(src, url),
  );
  const bodies = await Promise.all(
    sources.map(async (source) => (await fetch(source)).arrayBuffer()),
  );
  return bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0) / 1000;
}

/** @param {Bench} bench */
export async function measureScripts({ site, empty }) {
  const baseline = await scriptSize(`${empty}/other`);
  report('Script, empty page', baseline, 'kB');
  for (const route of ['/', '/products', '/products/1', '/cart'])
    report(`Script, ${route}`, await scriptSize(site + route), 'kB', baseline);
}

/** @param {Bench} bench */
export async function measureLighthouse({ scratch, site, empty }) {
  const page = await openBrowser(scratch, site, [`--remote-debugging-port=${DEBUG_PORT}`]);
  await page.goto('about:blank');
  const devTools = await page.context().newCDPSession(page);
  const subjects = Object.entries({
    'empty page': `${empty}/other`,
    list: `${site}/products`,
    product: `${site}/products/1`,
  }).map(([name, url]) => ({ name, url, results: /** @type {(Result | undefined)[]} */ ([]) }));

  // In turns, so that a slow spell on the machine falls on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const { url, results } of subjects) {
      // Storage stays, to be past the age gate, so the cache is emptied by hand.
      await devTools.send('Network.clearBrowserCache');
      const flags = {
        port: DEBUG_PORT,
        disableStorageReset: true,
        onlyCategories: ['performance', 'accessibility'],
      };
      results.push((await lighthouse(url, flags))?.lhr);
    }
  }

  let baseline;
  for (const { name, results } of subjects) {
    /** @param {string} id */
    const score = (id) =>
      median(results.map((result) => (result?.categories[id]?.score ?? NaN) * 100));
    /** @param {string} id */
    const audit = (id) => median(results.map((result) => result?.audits[id]?.numericValue ?? NaN));
    report(`Lighthouse performance, ${name}`, score('performance'), '');
    if (baseline) report(`Lighthouse accessibility, ${name}`, score('accessibility'), '');
    report(`Largest contentful paint, ${name}`, audit('largest-contentful-paint'), 'ms', baseline);
    report(`Total blocking time, ${name}`, audit('total-blocking-time'), 'ms');
    report(`Layout shift, ${name}`, audit('cumulative-layout-shift'), '');
    baseline ??= audit('largest-contentful-paint');
  }
  await page.context().close();
}
