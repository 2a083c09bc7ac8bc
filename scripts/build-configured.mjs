// Settings are fixed at build time, so testing them takes a second build, made as an operator would.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { copySource } from './copy-source.mjs';

const CONFIGURED_SITE = '.next-configured';

const clone = mkdtempSync(path.join(tmpdir(), 'sammet-configured-'));
process.once('exit', () => rmSync(clone, { recursive: true }));
copySource(clone);
cpSync('e2e/configured/settings.ts', path.join(clone, 'lib/settings.ts'));

const hash = execFileSync(process.execPath, ['scripts/hash-password.mjs'], {
  input: 'a test password',
  encoding: 'utf8',
});
execFileSync(process.execPath, ['scripts/build.mjs', 'browser'], {
  cwd: clone,
  stdio: 'inherit',
  env: {
    ...process.env,
    SAMMET_URL: 'https://rose.example',
    NEXT_PUBLIC_BASE_PATH: '/shop',
    NEXT_PUBLIC_STRIPE_PUBLISHABLE_KEY: 'pk_test_stand_in',
    NEXT_PUBLIC_ADMIN_USERNAME: 'operator',
    NEXT_PUBLIC_ADMIN_PASSWORD_HASH: hash.trim(),
  },
});

rmSync(CONFIGURED_SITE, { recursive: true, force: true });
cpSync(path.join(clone, 'out'), CONFIGURED_SITE, { recursive: true });
