import { medianOf, openBrowser, report, signInAsSeller, timeToPaint } from './browser.mjs';

/** @typedef {import('playwright').Page} Page */
/** @typedef {import('./loading.mjs').Bench} Bench */

const SAMPLE_COUNT = 15;

/**
 * Runs in the page. Adds copies of the sample listings, each with its own number in the title.
 *
 * @param {{ from: number, to: number }} range
 * @returns {Promise<unknown>}
 */
function addListings({ from, to }) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('sammet');
    opening.onsuccess = () => {
      const tx = opening.result.transaction('listings', 'readwrite');
      const store = tx.objectStore('listings');
      const samples = Array.from({ length: 14 }, (_, index) => store.get(String(index + 1)));
      samples.at(-1)?.addEventListener('success', () => {
        for (let number = from; number < to; number++) {
          const sample = samples[number % samples.length]?.result;
          const createdAt = new Date(Date.parse(sample.createdAt) - number * 1000).toISOString();
          store.put({
            ...sample,
            id: crypto.randomUUID(),
            title: `${sample.title} no${number}x`,
            createdAt,
            shelvedAt: createdAt,
          });
        }
      });
      tx.oncomplete = resolve;
      opening.result.close();
    };
  });
}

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

  const search = page.getByRole('searchbox');
  await search.fill('zzz');
  await page.getByText('No products found').waitFor();
  const keystroke = await medianOf(7, async () => {
    await search.fill('almond oilz');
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

  const start = performance.now();
  await page.goto(`${site}/my-listings`);
  await page.getByRole('table').waitFor();
  return { coldStart, keystroke, heap, addToCart, message, myListings: performance.now() - start };
}

/** @param {Bench} bench */
export async function measureScale({ scratch, site }) {
  const page = await openBrowser(scratch, site);
  await signInAsSeller(page, site);
  // As after any change: the exported cards stay hidden, and the database's are what is timed.
  await page.evaluate(() => localStorage.setItem('sammet.listingsChanged', 'true'));
  let [stored, baseline] = [SAMPLE_COUNT, /** @type {Record<string, number>} */ ({})];

  for (const size of [SAMPLE_COUNT, 10_000, 100_000]) {
    await page.goto(`${site}/about`);
    for (; stored < size; stored = Math.min(size, stored + 10_000)) {
      await page.evaluate(addListings, { from: stored, to: Math.min(size, stored + 10_000) });
    }
    const figures = await measureCatalogue(page, site);
    const at = `${size.toLocaleString('en')} listings`;
    report(`Cold start to first cards, ${at}`, figures.coldStart, 'ms', baseline.coldStart);
    report(`Keystroke to painted results, ${at}`, figures.keystroke, 'ms');
    report(`Script heap, ${at}`, figures.heap, 'MB');
    report(`Add to cart, ${at}`, figures.addToCart, 'ms', baseline.addToCart);
    report(`Send a message, ${at}`, figures.message, 'ms', baseline.message);
    report(`Load My Listings, ${at}`, figures.myListings, 'ms');
    if (size === SAMPLE_COUNT) baseline = figures;
  }
  await page.context().close();
}

/** @param {Bench} bench */
export async function measureImport({ scratch, site }) {
  let baseline;
  for (const count of [1000, 10_000]) {
    const page = await openBrowser(scratch, site);
    await signInAsSeller(page, site);
    await page.goto(`${site}/sell/import`, { waitUntil: 'networkidle' });
    const rows = Array.from(
      { length: count },
      (_, n) =>
        `A-${n};Silk slip ${n};Rose silk with a lace edge, never worn.;249,50;Lund;sample:silk-slip`,
    );
    const file = {
      name: 'stock.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(['sku;title;description;price;location;images', ...rows].join('\n')),
    };

    const preview = await timeToPaint(
      page,
      () => page.getByLabel('Choose files').setInputFiles(file),
      'button',
      `Import ${count}`,
    );
    const stored = await timeToPaint(
      page,
      () => page.getByRole('button', { name: `Import ${count}` }).click(),
      '[role=status]',
      'imported',
    );
    report(`Preview ${count.toLocaleString('en')} rows`, preview, 'ms', baseline?.preview);
    report(`Import ${count.toLocaleString('en')} rows`, stored, 'ms', baseline?.stored);
    baseline = { preview, stored };
    await page.context().close();
  }
}
