import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const { STRIPE_SECRET_KEY: key = '', STRIPE_TEST_PAYEE: payee } = process.env;
if (!/^[sr]k_test_/.test(key) || !payee) {
  console.error(
    'Set STRIPE_SECRET_KEY to a test key (sk_test_…), and STRIPE_TEST_PAYEE to a test account (acct_…) that has finished onboarding.',
  );
  process.exit(1);
}

const jest = createRequire(import.meta.url).resolve('jest/bin/jest');
const { status } = spawnSync(process.execPath, [jest, '--selectProjects', 'stripe'], {
  stdio: 'inherit',
  env: { ...process.env, SAMMET_STRIPE_UNDER_TEST: key },
});
process.exit(status ?? 1);
