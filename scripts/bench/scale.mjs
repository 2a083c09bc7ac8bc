import { medianOf, openBrowser, signInAsSeller, timeToPaint } from './browser.mjs';
import { growMarket } from './grow.mjs';
import { report } from './report.mjs';

/** @typedef {import('playwright').Page} Page */
/** @typedef {import('./sites.mjs').Bench} Bench */

const SAMPLE_COUNT = 15;

/** The screens that need every listing or order, each with a text that it shows once it has them. */
const BIG_SCREENS = {
  '/my-listings': /^All \(/,
  '/admin/dashboard': 'Active Listings',
  '/admin/products': /^Approved \(/,
  '/admin/users': 'demo_buyer',
  '/admin/orders': 'Conversion Rate',
};

/**
 * @param {Page} page
 * @param {string} site
 */
async function measureCatalogue(page, site) {
  const coldStart = await medianOf(5, async () => {
    await page.goto(`${site}/products`, { waitUntil: 'commit' });
    const shown = () =>
      document.querySelector('article')?.checkVisibility({ visibilityProperty: true }) &&
      performance.now();
    return Number(await (await page.waitForFunction(shown)).jsonValue());
  });

  const search = page.getByRole('combobox', { name: 'Search products' });
  await search.fill('zzz');
  await page.getByText('No products found').waitFor();
  const keystroke = await medianOf(31, async (run) => {
    // A new text each time, since the last answers are kept for Back. A digit is never corrected.
    await search.fill(`almond${' '.repeat(run + 1)}oil7`);
    await page.getByText('No products found').waitFor();
    return timeToPaint(page, () => page.keyboard.press('Backspace'), 'article', 'Almond');
  });

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const heap = (await devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;

  await page.goto(`${site}/products/3`);
  const addToCart = await medianOf(5, async () => {
    const button = page.getByRole('button', { name: 'Add to Cart' });
    await button.waitFor();
    return timeToPaint(page, () => button.click(), 'button', 'Added to Cart!');
  });

  await page.goto(`${site}/messages?listing=3`);
  const message = await medianOf(7, async () => {
    const text = crypto.randomUUID();
    await page.getByPlaceholder('Type a message...').fill(text);
    return timeToPaint(page, () => page.keyboard.press('Enter'), '[role=log]', text);
  });

  return { coldStart, keystroke, heap, addToCart, message };
}

/**
 * @param {Page} page
 * @param {string} site
 */
async function signInAsAdmin(page, site) {
  await page.goto(`${site}/admin/login`);
  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password', { exact: true }).fill('sammet-admin');
  await page.getByRole('button', { name: 'Login to Admin Panel' }).click();
  await page.getByRole('heading', { name: 'Dashboard' }).waitFor();
}

/** @param {Bench} bench */
export async function measureScale({ scratch, site }) {
  const page = await openBrowser(scratch, site);
  await signInAsSeller(page, site);
  await signInAsAdmin(page, site);
  // As after any change: the exported cards stay hidden, and the database's are what is timed.
  await page.evaluate(() => localStorage.setItem('sammet.listingsChanged', 'true'));
  let [stored, baseline] = [SAMPLE_COUNT, /** @type {Record<string, number>} */ ({})];

  for (const size of [SAMPLE_COUNT, 10_000, 100_000]) {
    await page.goto(`${site}/about`);
    for (; stored < size; stored = Math.min(size, stored + 10_000)) {
      await page.evaluate(growMarket, { from: stored, to: Math.min(size, stored + 10_000) });
    }
    await page.goto(`${site}/dashboard`);
    await page.getByText('Active Listings').waitFor();
    /** @type {Awaited<ReturnType<typeof measureCatalogue>> & Record<string, number>} */
    const figures = await measureCatalogue(page, site);
    const at = `${size.toLocaleString('en')} listings`;
    report(`Cold start to first cards, ${at}`, figures.coldStart, 'ms', baseline.coldStart);
    report(`Keystroke to painted results, ${at}`, figures.keystroke, 'ms', baseline.keystroke);
    report(`Script heap, ${at}`, figures.heap, 'MB');
    report(`Add to cart, ${at}`, figures.addToCart, 'ms', baseline.addToCart);
    report(`Send a message, ${at}`, figures.message, 'ms', baseline.message);
    for (const [route, text] of Object.entries(BIG_SCREENS)) {
      figures[route] = await medianOf(5, async () => {
        await page.goto('about:blank');
        const start = performance.now();
        await page.goto(site + route);
        await page.getByText(text).first().waitFor();
        return performance.now() - start;
      });
      report(`Load ${route}, ${at}`, figures[route], 'ms', baseline[route]);
    }
    if (size === SAMPLE_COUNT) baseline = figures;
  }
  await page.context().close();
}
