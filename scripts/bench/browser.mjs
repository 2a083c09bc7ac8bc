import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright';
import { ensureChromium } from '../chromium.mjs';

/** @typedef {import('playwright').Page} Page */

/**
 * A browser with a real profile, since a private one keeps IndexedDB in memory. It is past the age
 * gate, and has the sample data.
 *
 * @param {string} scratch
 * @param {string} site
 * @param {string[]} [args]
 * @returns {Promise<Page>}
 */
export async function openBrowser(scratch, site, args = []) {
  const profile = mkdtempSync(path.join(scratch, 'profile-'));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: ensureChromium(),
    args,
  });
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  await enter(page, site);
  return page;
}

/**
 * @param {Page} page
 * @param {string} site
 */
export async function enter(page, site) {
  await page.goto(site);
  await page.getByRole('button', { name: 'I am 18 or older' }).click();
  await page.getByRole('button', { name: 'Reject All' }).click();
  await page.getByRole('link', { name: 'Login' }).waitFor();
}

/**
 * @param {Page} page
 * @param {string} site
 */
export async function signInAsSeller(page, site) {
  await page.goto(`${site}/auth/login`);
  await page.getByLabel('Email or username').fill('demo_seller');
  await page.getByLabel('Password', { exact: true }).fill('sammet-demo');
  await page.getByRole('button', { name: 'Sign In' }).click();
  await page.waitForURL(/dashboard/);
}

/**
 * Milliseconds from the input that `act` makes until the frame after `selector` first holds `text`,
 * and the `picture`, if one is named, has loaded.
 *
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 * @param {string} selector
 * @param {string} text
 * @param {string} [picture]
 * @returns {Promise<number>}
 */
export async function timeToPaint(page, act, selector, text, picture) {
  const stopwatch = await page.evaluateHandle(
    ({ selector, text, picture }) => ({
      /** @type {Promise<number>} */
      time: new Promise((resolve) => {
        let start = 0;
        for (const type of ['click', 'keydown', 'change'])
          addEventListener(type, (event) => (start ||= event.timeStamp), {
            capture: true,
            once: true,
          });
        const observer = new MutationObserver(() => {
          if (
            !start ||
            ![...document.querySelectorAll(selector)].some((node) =>
              node.textContent?.includes(text),
            )
          )
            return;
          observer.disconnect();
          // A message posted from a frame's callback arrives once that frame has been painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - start);
          requestAnimationFrame(function frame() {
            const image = /** @type {HTMLImageElement | null} */ (
              picture && document.querySelector(picture)
            );
            if (picture && !image?.naturalWidth) requestAnimationFrame(frame);
            else port2.postMessage(null);
          });
        });
        observer.observe(document, { subtree: true, childList: true, characterData: true });
      }),
    }),
    { selector, text, picture },
  );
  await act();
  return stopwatch.evaluate(({ time }) => time);
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/**
 * @param {number} runs
 * @param {(run: number) => Promise<number>} measure
 */
export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}
