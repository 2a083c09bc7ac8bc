import { gzipSync } from 'node:zlib';
import lighthouse from 'lighthouse';
import { enter, median, medianOf, openBrowser } from './browser.mjs';
import { report } from './report.mjs';

/** @typedef {import('lighthouse').Result} Result */
/** @typedef {import('./sites.mjs').Bench} Bench */

const DEBUG_PORT = 9333;
const RUNS = 5;
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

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

/**
 * The largest paint with the network and the processor really slowed to Lighthouse's phone.
 * Lighthouse itself estimates it from a load at full speed.
 *
 * @param {import('playwright').Page} page
 * @param {string} url
 * @returns {Promise<number>}
 */
async function throttledPaint(page, url) {
  const tab = await page.context().newPage();
  await tab.setViewportSize({ width: 412, height: 823 });
  const devTools = await tab.context().newCDPSession(tab);
  await devTools.send('Network.enable');
  await devTools.send('Network.clearBrowserCache');
  await devTools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await tab.goto(url, { waitUntil: 'networkidle' });
  const time = await tab.evaluate(
    () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) => resolve(list.getEntries().at(-1)?.startTime)).observe({
          type: 'largest-contentful-paint',
          buffered: true,
        }),
      ),
  );
  await tab.close();
  return Number(time);
}

/** @param {Bench} bench */
export async function measureLighthouse({ scratch, site, hosted, empty }) {
  const page = await openBrowser(scratch, site, [`--remote-debugging-port=${DEBUG_PORT}`]);
  await enter(page, hosted);
  await page.goto('about:blank');
  const devTools = await page.context().newCDPSession(page);
  const subjects = Object.entries({
    'empty page': `${empty}/other`,
    list: `${site}/products`,
    product: `${site}/products/1`,
    'hosted list': `${hosted}/products`,
    'hosted product': `${hosted}/products/1`,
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

  const speeds = subjects.flatMap(({ results }) =>
    results.map((result) => result?.environment.benchmarkIndex ?? NaN),
  );
  report("Lighthouse's index of this processor", median(speeds), '');

  let baseline;
  for (const { name, url, results } of subjects) {
    /** @param {string} id */
    const score = (id) =>
      median(results.map((result) => (result?.categories[id]?.score ?? NaN) * 100));
    /** @param {string} id */
    const audit = (id) => median(results.map((result) => result?.audits[id]?.numericValue ?? NaN));
    report(`Lighthouse performance, ${name}`, score('performance'), '');
    if (baseline) report(`Lighthouse accessibility, ${name}`, score('accessibility'), '');
    report(`Largest contentful paint, ${name}`, audit('largest-contentful-paint'), 'ms', baseline);
    report(
      `  the same, really throttled`,
      await medianOf(3, () => throttledPaint(page, url)),
      'ms',
    );
    report(`Total blocking time, ${name}`, audit('total-blocking-time'), 'ms');
    report(`Layout shift, ${name}`, audit('cumulative-layout-shift'), '');
    baseline ??= audit('largest-contentful-paint');
  }
  await page.context().close();
}
