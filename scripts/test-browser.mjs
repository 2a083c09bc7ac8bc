import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { ensureChromium } from './chromium.mjs';

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const { status } = spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], {
  env: { ...process.env, CHROMIUM_PATH: ensureChromium({ prefersShell: true }) },
  stdio: 'inherit',
});
process.exit(status ?? 1);
