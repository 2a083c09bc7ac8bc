import { defineConfig } from '@playwright/test';

import type { Fixtures } from './e2e/support/test';

const port = Number(process.env.E2E_PORT ?? 4310);

export default defineConfig<Fixtures>({
  testDir: 'e2e',
  globalSetup: './lib/storage/postgres/testing/global-setup.ts',
  fullyParallel: true,
  // One more than the cores, since a test spends part of its time waiting.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only for a test that hangs. The longest take about a minute, and twice that on a busy machine.
  timeout: 300_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 15_000,
    locale: 'en-GB',
    timezoneId: 'Europe/Stockholm',
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        '--disable-gpu',
        // A tab in the background otherwise draws one frame a second, and every click waits for two.
        '--disable-frame-rate-limit',
        // A test's page is gone before optimised code has paid for its compiling.
        '--js-flags=--disable-optimizing-compilers',
      ],
    },
  },
  projects: [
    {
      name: 'default',
      testIgnore: ['configured/**', 'hosted/**'],
      use: { baseURL: `http://localhost:${port}` },
    },
    {
      name: 'hosted',
      grep: /@hosted|hosted\//,
      testIgnore: 'configured/**',
      use: { hosting: 'demo', baseURL: `http://localhost:${port}` },
    },
    {
      name: 'configured',
      testMatch: 'configured/*.spec.ts',
      use: { baseURL: `http://localhost:${port + 1}/shop/` },
    },
  ],
  webServer: [
    { command: 'node scripts/sammet.mjs', port, env: { PORT: String(port) } },
    {
      command: 'node scripts/sammet.mjs',
      port: port + 1,
      env: {
        PORT: String(port + 1),
        SAMMET_OUT_DIR: '.next-configured',
      },
    },
  ],
});
