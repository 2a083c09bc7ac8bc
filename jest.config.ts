import { availableParallelism } from 'node:os';
import type { Config } from 'jest';
import { findPrograms } from './lib/storage/postgres/testing/cluster.ts';

/** Looking a global up through Jest's sandbox is slow, and took half of the time on fake-indexeddb. */
const HOT_GLOBALS =
  'Array ArrayBuffer Date JSON Map Math Number Object Promise Reflect Set String Symbol isNaN'.split(
    ' ',
  );

function project(displayName: string, testMatch: string[], ...setups: string[]): Config {
  return {
    displayName,
    testMatch: testMatch.map((pattern) => `<rootDir>/${pattern}`),
    roots: ['<rootDir>/lib', '<rootDir>/stores'],
    transform: {
      '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', moduleResolution: 'bundler' } }],
    },
    moduleNameMapper: { '^@/(.*)$': '<rootDir>/$1' },
    sandboxInjectedGlobals: HOT_GLOBALS,
    setupFilesAfterEnv: ['setup', ...setups].map(
      (name) => `<rootDir>/lib/market/testing/${name}.ts`,
    ),
  };
}

const onPostgres = [
  project(
    'postgres',
    ['lib/market/**/!(topics).test.ts', 'lib/storage/{store,search}.test.ts'],
    'stores/postgres',
  ),
  project('server', [
    'lib/server/*.test.ts',
    'lib/server/!(stripe)/*.test.ts',
    'lib/storage/postgres/*.test.ts',
  ]),
];

const config: Config = {
  projects: [
    {
      ...project('browser', ['**/*.test.ts'], 'stores/indexed-db'),
      testPathIgnorePatterns: ['<rootDir>/lib/server/', '<rootDir>/lib/storage/postgres/'],
    },
    project('stripe', ['lib/server/stripe/*.test.ts']),
    ...(findPrograms() ? onPostgres : []),
  ],
  globalSetup: '<rootDir>/lib/storage/postgres/testing/global-setup.ts',
  // One more than the cores, since a test spends part of its time waiting.
  maxWorkers: availableParallelism() + 1,
  testTimeout: 300_000,
};

export default config;
