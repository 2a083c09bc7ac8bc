import { openBrowser, signInAsSeller, timeToPaint } from './browser.mjs';
import { report } from './report.mjs';

/** @typedef {import('./sites.mjs').Bench} Bench */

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
    report(`Preview ${count.toLocaleString('en')} rows`, preview, 'ms', baseline?.preview);
    report(`Import ${count.toLocaleString('en')} rows`, stored, 'ms', baseline?.stored);
    baseline = { preview, stored };
    await page.context().close();
  }
}
