import { medianOf, openBrowser, signInAsSeller, timeToPaint } from './browser.mjs';
import { report } from './report.mjs';

/** @typedef {import('playwright').Page} Page */
/** @typedef {import('./sites.mjs').Bench} Bench */

const LATENCY = 150;
const OWN_TITLE = 'Walnut keepsake box';

/** How long the pointer is on the link before the click ends, in milliseconds. */
const PRESSES = { 'a 100 ms press': 100, 'an instant press': 0 };

/**
 * @param {Page} page
 * @param {string} site
 */
async function listWithPhoto(page, site) {
  await page.goto(`${site}/sell`);
  await page.getByLabel('Title').fill(OWN_TITLE);
  await page.getByLabel('Description').fill('Lined with velvet, with a working lock.');
  await page.getByLabel('Price (SEK)').fill('200');
  await page.getByLabel('Location').fill('Kiruna');
  const photo = { name: 'box.png', mimeType: 'image/png', buffer: await page.screenshot() };
  await page.getByLabel('Choose photos').setInputFiles(photo);
  await page.getByRole('region', { name: 'Photos' }).getByRole('img').waitFor();
  await page.getByRole('button', { name: 'Create Listing' }).click();
  await page.waitForURL(/my-listings/);
}

/**
 * @param {string} scratch
 * @param {string} site
 */
async function openWithLatency(scratch, site) {
  const page = await openBrowser(scratch, site);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.clearBrowserCache');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  return page;
}

/** @param {Bench} bench */
export async function measureNavigation({ scratch, site, hosted, empty }) {
  for (const [mode, origin] of Object.entries({ 'Browser-only': site, Hosted: hosted })) {
    console.log(mode);
    const page = await openWithLatency(scratch, origin);
    const list = `${origin}/products`;

    let requests = 0;
    page.on('request', () => (requests += 1));
    await page.goto(list, { waitUntil: 'networkidle' });
    report('Requests on the first view of the list', requests, '');

    await signInAsSeller(page, origin);
    await listWithPhoto(page, origin);

    for (const [press, delay] of Object.entries(PRESSES)) {
      /** @type {(url: string, name: string, picture?: string) => Promise<number>} */
      const click = (url, name, picture) =>
        medianOf(9, async () => {
          await page.mouse.move(0, 0);
          await page.goto(url, { waitUntil: 'networkidle' });
          const link = page.getByRole('link', { name });
          return timeToPaint(page, () => link.click({ delay }), 'h1', name, picture);
        });
      const baseline = await click(empty, 'Other');
      report(`Click to painted page, empty export, ${press}`, baseline, 'ms');
      const sample = await click(list, 'Almond massage oil', 'main img');
      report(`Click to painted sample product, ${press}`, sample, 'ms', baseline);
      const own = await click(list, OWN_TITLE, 'main img');
      report(`Click to painted user's listing, ${press}`, own, 'ms', baseline);
    }
    await page.context().close();
  }
}
