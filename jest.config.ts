import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/lib', '<rootDir>/stores'],
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', moduleResolution: 'bundler' } }],
  },
  // The default leaves a core idle, which on two cores is half the machine.
  maxWorkers: '100%',
  moduleNameMapper: { '^@/(.*)$': '<rootDir>/$1' },
  setupFilesAfterEnv: ['<rootDir>/lib/market/testing/setup.ts'],
  testTimeout: 60_000,
};

export default config;
