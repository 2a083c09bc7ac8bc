import { execFileSync, spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { ensureChromium } from './chromium.mjs';

const env = { ...process.env, CHROMIUM_PATH: ensureChromium({ prefersShell: true }) };
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');

/**
 * @param {string[]} args
 * @param {Record<string, string>} [settings]
 */
function run(args, settings) {
  const options = { env: { ...env, ...settings } };
  const { status } = spawnSync(process.execPath, args, { ...options, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

// Settings are fixed at build time, so testing them takes a second build.
run(['scripts/build.mjs'], {
  SAMMET_OUT_DIR: '.next-configured',
  NEXT_PUBLIC_BASE_PATH: '/shop',
  NEXT_PUBLIC_STRIPE_PUBLISHABLE_KEY: 'pk_test_stand_in',
  NEXT_PUBLIC_ADMIN_USERNAME: 'operator',
  NEXT_PUBLIC_ADMIN_PASSWORD_HASH: execFileSync(process.execPath, ['scripts/hash-password.mjs'], {
    input: 'a test password',
    encoding: 'utf8',
  }).trim(),
});
run([playwright, 'test', ...process.argv.slice(2)]);
