import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Chromium without its window, in which the tests take a third less time. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function findChromium(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

/** @param {string} command */
function succeeds(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

/** @param {string} debianPackage */
function installChromium(debianPackage) {
  const isRoot = process.getuid?.() === 0;
  if (succeeds(`npx playwright install --no-shell ${isRoot ? '--with-deps' : ''} chromium`)) return;
  if (isRoot) succeeds(`apt-get update && apt-get install -y ${debianPackage}`);
}

/**
 * The path of a Chromium to drive, installed first if the machine has none.
 *
 * @param {{ prefersShell?: boolean }} [options]
 * @returns {string}
 */
export function ensureChromium({ prefersShell = false } = {}) {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  }
  const names = prefersShell ? [HEADLESS_SHELL, ...NAMES] : NAMES;
  if (!findChromium(names)) installChromium(prefersShell ? HEADLESS_SHELL : 'chromium');
  const found = findChromium(names);
  if (found) return found;
  throw new Error(
    'No Chromium was found, and none could be installed. Run `sudo apt-get install chromium` or ' +
      '`npx playwright install chromium`, or set CHROMIUM_PATH to Chrome or Chromium.',
  );
}
