import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/lib'],
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', moduleResolution: 'bundler' } }],
  },
  moduleNameMapper: { '^@/(.*)$': '<rootDir>/$1' },
  setupFilesAfterEnv: ['<rootDir>/lib/market/testing/setup.ts'],
  testTimeout: 60_000,
};

export default config;
