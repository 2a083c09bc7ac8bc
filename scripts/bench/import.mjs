import { median, openBrowser, signInAsSeller, timeToPaint } from './browser.mjs';
import { report } from './report.mjs';

/** @typedef {import('./sites.mjs').Bench} Bench */

const RUNS = 3;

/**
 * In a new browser, with four variants to a group.
 *
 * @param {Bench} bench
 * @param {number} count
 */
async function importRows({ scratch, site }, count) {
  const page = await openBrowser(scratch, site);
  await signInAsSeller(page, site);
  await page.goto(`${site}/sell/import`, { waitUntil: 'networkidle' });
  const rows = Array.from(
    { length: count },
    (_, n) =>
      `A-${n};slip-${n >> 2};${n % 4};Silk slip ${n >> 2};Rose silk with a lace edge, never worn.;249,50;Lund;sample:silk-slip`,
  );
  const file = {
    name: 'stock.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(
      ['sku;group;size;title;description;price;location;images', ...rows].join('\n'),
    ),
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
  await page.context().close();
  return { preview, stored };
}

/** @param {Bench} bench */
export async function measureImport(bench) {
  let baseline;
  for (const count of [1000, 10_000]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await importRows(bench, count));
    const preview = median(runs.map((times) => times.preview));
    const stored = median(runs.map((times) => times.stored));
    report(`Preview ${count.toLocaleString('en')} rows`, preview, 'ms', baseline?.preview);
    report(`Import ${count.toLocaleString('en')} rows`, stored, 'ms', baseline?.stored);
    baseline = { preview, stored };
  }
}
